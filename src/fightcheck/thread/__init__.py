"""From a paste in any form to topics, posts and lines that know their place in it."""

from fightcheck.thread.encoding import decode
from fightcheck.thread.model import Concealed, Line, MissingPosts, Post, Topic
from fightcheck.thread.reader import read_topics

__all__ = ["Concealed", "Line", "MissingPosts", "Post", "Topic", "decode", "read_topics"]
