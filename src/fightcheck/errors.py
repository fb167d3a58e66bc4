"""The one exception that bad input raises."""

from fightcheck.messages import Lang, Message


class InputError(Exception):
    """A paste, spec, profile or argument that cannot be used. It names the cause in one line."""

    def __init__(self, key: str, /, **arguments: object) -> None:
        super().__init__(key)
        self.message = Message(key, **arguments)

    def say(self, lang: Lang) -> str:
        return self.message.say(lang)

    def __str__(self) -> str:
        return self.say("en")
