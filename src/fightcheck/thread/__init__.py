"""From a paste in any form to topics, posts and lines that know their place in it."""

from fightcheck.thread.codes import Thrown, thrown_in
from fightcheck.thread.corrections import Corrected, Correction
from fightcheck.thread.encoding import decode
from fightcheck.thread.model import Concealed, Line, MissingPosts, Post, Topic
from fightcheck.thread.paste import Parts, Paste, read_paste, read_topics

__all__ = [
    "Concealed",
    "Corrected",
    "Correction",
    "Line",
    "MissingPosts",
    "Parts",
    "Paste",
    "Post",
    "Thrown",
    "Topic",
    "decode",
    "read_paste",
    "read_topics",
    "thrown_in",
]
