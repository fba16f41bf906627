"""Words that are not yet in any language."""

from collections.abc import Callable

from msgspec import Struct


class Text(Struct, frozen=True, array_like=True):
    """A message key (the English template) and its values. Strings among the values stay as typed."""

    template: str
    values: "dict[str, int | str | Text]" = {}

    def render(self, translate: Callable[[str], str] = str) -> str:
        words = translate(self.template)
        if not self.values:
            return words
        return words.format_map(
            {
                key: value.render(translate) if isinstance(value, Text) else value
                for key, value in self.values.items()
            }
        )

    def __str__(self) -> str:
        return self.render()


def say(template: str, **values: int | str | Text) -> Text:
    return Text(template, values)


def listed(items: list[Text]) -> Text:
    """The items, joined by commas."""
    joined = items[0]
    for item in items[1:]:
        joined = say("{first}, {second}", first=joined, second=item)
    return joined
