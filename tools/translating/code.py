"""The templates in the Python source, followed back through variables, tables and arguments."""

import ast
from collections.abc import Iterator
from pathlib import Path

MAKERS = {"say", "Text"}
Function = ast.FunctionDef | ast.Lambda


def _name(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


class Sources:
    def __init__(self, paths: list[Path]) -> None:
        self._modules = {path: ast.parse(path.read_text(encoding="utf-8")) for path in paths}
        nodes = [node for module in self._modules.values() for node in ast.walk(module)]
        self._parents = {child: node for node in nodes for child in ast.iter_child_nodes(node)}
        self._calls = [node for node in nodes if isinstance(node, ast.Call)]

    def templates(self) -> Iterator[tuple[Path, str, str]]:
        """Each with its file and its context."""
        paths: dict[ast.AST, Path] = {module: path for path, module in self._modules.items()}
        for call in sorted(self._calls, key=lambda call: (call.lineno, call.col_offset)):
            if _name(call) in MAKERS and call.args:
                given = [
                    each.value for each in call.keywords if each.arg == "context" and _name(call) == "Text"
                ]
                for context in self._strings(given[0], set()) if given else [""]:
                    for template in self._strings(call.args[0], set()):
                        yield paths[self._scopes(call)[-1]], context, template

    def _scopes(self, node: ast.AST) -> list[ast.AST]:
        """From the innermost function out to the module."""
        scopes = []
        while node in self._parents:
            node = self._parents[node]
            if isinstance(node, Function | ast.Module):
                scopes.append(node)
        return list(scopes)

    def _strings(self, node: ast.AST, seen: set[ast.AST]) -> Iterator[str]:
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value:
            yield node.value
        elif node not in seen:
            seen.add(node)
            for origin in self._origins(node):
                yield from self._strings(origin, seen)

    def _origins(self, node: ast.AST) -> list[ast.expr]:
        """The expressions that this one's value may come from."""
        match node:
            case ast.IfExp(body=first, orelse=second):
                return [first, second]
            case ast.BoolOp(values=parts) | ast.Dict(values=parts) | ast.Tuple(parts) | ast.List(parts):
                return parts
            case ast.Subscript(value=origin) | ast.NamedExpr(value=origin):
                return [origin]
            case ast.Call(func=ast.Attribute(value=table, attr="get"), args=arguments):
                return [table, *arguments[1:]]
            case ast.Name(id=name):
                return next(filter(None, (list(self._bound(name, each)) for each in self._scopes(node))), [])
        return []

    def _bound(self, name: str, scope: ast.AST) -> Iterator[ast.expr]:
        """What a scope assigns to the name, or is passed for it."""
        for node in scope.body if isinstance(scope, ast.Module) else ast.walk(scope):
            match node:
                case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                    yield from _unpacked(name, target, value)
                case ast.NamedExpr(target, value) | ast.For(target, value) | ast.comprehension(target, value):
                    yield from _unpacked(name, target, value)
        if isinstance(scope, ast.FunctionDef) and scope.name not in MAKERS:
            parameters = [each.arg for each in scope.args.args if each.arg not in {"self", "cls"}]
            for call in (call for call in self._calls if _name(call) == scope.name):
                yield from (value for key, value in zip(parameters, call.args, strict=False) if key == name)
                yield from (each.value for each in call.keywords if each.arg == name)


def _unpacked(name: str, target: ast.expr, value: ast.expr) -> Iterator[ast.expr]:
    if isinstance(target, ast.Tuple) and isinstance(value, ast.IfExp):
        yield from (*_unpacked(name, target, value.body), *_unpacked(name, target, value.orelse))
    elif isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
        for part, given in zip(target.elts, value.elts, strict=False):
            yield from _unpacked(name, part, given)
    elif any(isinstance(each, ast.Name) and each.id == name for each in ast.walk(target)):
        yield value
