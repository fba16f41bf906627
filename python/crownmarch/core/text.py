"""Words that are not yet in any language."""

from collections.abc import Callable

from msgspec import Struct

from crownmarch.core import particles

Translate = Callable[[str], str]
"""From a Text's key to its template in some language. A key that it does not know comes back as it is."""
CLOSING_MARKS = "”’)"


class Text(Struct, frozen=True, array_like=True):
    """An English template and its values. Strings among the values stay as typed."""

    template: str
    values: "dict[str, int | str | Text]" = {}
    context: str = ""
    """Keeps it apart from the same English elsewhere. A level's words have the level's id."""

    @property
    def key(self) -> str:
        """As gettext joins them."""
        return f"{self.context}\x04{self.template}" if self.context else self.template

    def render(self, translate: Translate = str) -> str:
        words = translate(self.key)
        if words == self.key:
            words = self.template
        if not self.values:
            return words
        return words.format_map(
            {
                key: _Value(value.render(translate) if isinstance(value, Text) else value)
                for key, value in self.values.items()
            }
        )

    def __str__(self) -> str:
        return self.render()


class _Value:
    """Lets a template ask for a particle: `{hero:이}`, or `“{name:”을}` to put a closing mark before it."""

    __slots__ = ("_value",)

    def __init__(self, value: int | str) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        particle = spec.lstrip(CLOSING_MARKS)
        if particle not in particles.AFTER_VOWEL:
            return format(self._value, spec)
        return f"{self._value}{spec.removesuffix(particle)}{particles.after(str(self._value), particle)}"


def say(template: str, **values: int | str | Text) -> Text:
    return Text(template, values)


def listed(items: list[Text]) -> Text:
    """The items, joined by commas."""
    joined = items[0]
    for item in items[1:]:
        joined = say("{first}, {second}", first=joined, second=item)
    return joined
