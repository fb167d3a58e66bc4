"""Runs something that draws dice once for every way in which they can fall."""

from collections.abc import Iterator


class Course:
    """One way for the dice to fall. It shows 1 on every die past those that it was given."""

    def __init__(self, faces: list[int] | None = None) -> None:
        self.faces = faces or []
        self.sides: list[int] = []

    def draw(self, sides: int) -> int:
        self.sides.append(sides)
        if len(self.faces) < len(self.sides):
            self.faces.append(1)
        return self.faces[len(self.sides) - 1]


def courses() -> Iterator[Course]:
    """Yields each course in turn, like an odometer. Draw from one before asking for the next."""
    course = Course()
    while True:
        yield course
        faces = course.faces[: len(course.sides)]
        while faces and faces[-1] == course.sides[len(faces) - 1]:
            faces.pop()
        if not faces:
            return
        course = Course([*faces[:-1], faces[-1] + 1])
