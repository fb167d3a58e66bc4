"""Turns the words of a line-up into names in the nominative, by how the thread itself uses them."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from fightcheck.log.cast.fights import Stretch
from fightcheck.log.cast.lineup import Slot
from fightcheck.log.words.roster import Roster, keys_of
from fightcheck.log.words.scanner import Token, scan
from fightcheck.log.words.spelling import cases, dotted, ends_as, fold, guess_nominative, mend
from fightcheck.log.words.vocabulary import Match, Vocabulary, of_systems, options_named
from fightcheck.profile import Profile
from fightcheck.rules.model import Sheet, System

_AS_SUBJECT, _IN_PROFILE, _AS_AUTHOR = 2, 1, 1000
_GOVERNING = ("ROUND", "FACE", "ROLL", "OWNER", "FOR", "AT", "WITH")
_FREEING = ("AND", "TITLE")
_SAMPLE = 200
_SENTENCE_SAMPLE = 40


def enter_line_ups(stretch: Stretch, roster: Roster, system: System, profile: Profile) -> None:
    """The fullest line-up gives the fighters and their order."""
    if not stretch.line_ups:
        return
    usage = _Usage(stretch, of_systems(system), profile)
    line_up = max(
        reversed(stretch.line_ups), key=lambda one: (not one.by_sheets, len(one.slots), one.sure)
    )
    slots = line_up.slots[usage.is_greeting(line_up.slots) :]
    names = [usage.name(slot) for slot in slots]
    options = [options_named(keys_of(name), system) for name in names]
    for slot, name, named in zip(slots, names, options, strict=True):
        if names.count(name) > 1 and not slot.declined:
            name = " ".join(word.text for word in slot.words)
        span = slot.sentence.span(slot.words[0], slot.words[-1])
        synonyms = _synonyms(named, system) if options.count(named) == 1 else []
        if title := usage.title(slot):
            name, synonyms = f"{title} {name}", [name, *synonyms]
        roster.add(mend(name), span, slot.side, synonyms)
        if fighter := roster.fighters.get(mend(name)):
            fighter.is_common_noun = slot.words[-1].text.islower()
    players = Counter(slot.player for slot in stretch.line_ups[-1].slots)
    for slot in stretch.line_ups[-1].slots:
        if slot.player in usage.authors and players[slot.player] == 1:
            roster.learn_alias(slot.player, usage.name(slot))


def _synonyms(named: Sheet, system: System) -> list[str]:
    """A fighter called «Собака» is also «пёс»."""
    options = (
        o for id_ in named for o in system.attributes[id_].options.values() if o.id == named[id_]
    )
    return [word for option in options for word in option.words if "*" not in word]


class _Usage:
    """How often the line-up's words stand where a nominative would, and how they are spelled."""

    def __init__(self, stretch: Stretch, vocabulary: Vocabulary, profile: Profile) -> None:
        self._vocabulary = vocabulary
        self._counts: Counter[str] = Counter()
        self._spellings: dict[str, str] = {}
        self._governed: set[str] = set()
        slots = [slot for line_up in stretch.line_ups for slot in line_up.slots]
        self._keys = {word.key for slot in slots for word in slot.words}
        self._initials = tuple({key[0] for key in self._keys})
        headers = {slot.sentence for slot in slots}
        sample = stretch.sentences[:_SAMPLE]
        for sentence in sample:
            if sentence not in headers:
                self._count(sentence.words[:_SENTENCE_SAMPLE], _AS_SUBJECT)
        self._in_play = {k for k, n in self._counts.items() if n or self._spellings[k].istitle()}
        """The words that the thread uses outside its line-ups."""
        for line_up in stretch.line_ups:
            is_plain = line_up.sentence.types.isdisjoint(["FIGHT", "ROSTER"])
            is_plain = is_plain and not line_up.by_sheets
            for slot in line_up.slots:
                self._count(() if slot.declined else slot.words, weight=is_plain)
        authors = self.authors = sorted({sentence.author for sentence in sample if sentence.author})
        may_be_titled = authors or any("TITLE" in sentence.types for sentence in sample)
        self._openings = [(s.words[:2], 1) for s in sample if s.words] if may_be_titled else []
        self._openings += [(words[:2], _AS_AUTHOR) for name in authors for words in scan(name)]
        for names, weight in ((authors, _AS_AUTHOR), (profile.sheets, _IN_PROFILE)):
            for words in (words for name in names for words in scan(name)):
                self._count(words, weight)
                self._in_play.update(word.key for word in words)

    def is_greeting(self, slots: Sequence[Slot]) -> bool:
        """Whether the first of the names is like the «Так» of «Так, Тень против Лиса»."""
        first, *others = slots
        if len(others) < 2 or first.words[0] is not first.sentence.words[0] or first.side is None:
            return False
        following = [word.type for word in first.sentence.words[len(first.words) :][:2]]
        is_parted = following[:1] == ["COMMA"] or following == ["WORD", "COMMA"]
        is_alone = is_parted and [s.side for s in slots].count(first.side) == 2
        return is_alone and not any(map(self._is_in_play, first.words))

    def name(self, slot: Slot) -> str:
        words = self._without_rank(slot.words)
        option = self._option(words, 0)
        if option and len(option.pattern) == len(words) > 1 and "*" not in "".join(option.pattern):
            pairs = zip(option.pattern, words, strict=True)
            return " ".join(_in_letters_of(word.text, listed) for listed, word in pairs)
        parts = (
            ("-" if w.lead == "-" else " ") + self._nominative(w, slot.declined) for w in words
        )
        return "".join(parts)[1:]

    def title(self, slot: Slot) -> str:
        """The «Сэр» of one who signs his posts so, or else opens most of his lines with it."""
        titles: Counter[str] = Counter()
        for (first, *rest), weight in self._openings:
            name = rest[0] if rest and first.type == "TITLE" else first
            if slot.words[0].key in cases(name.key):
                titles[first.text if name is not first else ""] += weight
        return max(titles, key=lambda title: (titles[title], not title), default="")

    def _count(self, words: Sequence[Token], weight: int) -> None:
        """A word that follows another is likely governed by it, unless both are of one name."""
        free_at = 0
        for at, word in enumerate(words):
            if not word.key.startswith(self._initials) or self._keys.isdisjoint(cases(word.key)):
                continue
            if not word.is_word or _is_dative(words[at : at + 2]):
                continue
            before = words[at - 1]
            is_free = at == free_at or word.lead or before.type in _FREEING or not before.is_word
            self._counts[word.key] += weight if is_free else 0
            if not is_free and before.type == "OWNER":
                self._governed.add(word.key)
            if is_free and word.type not in _GOVERNING and not self._is_purpose(word):
                free_at = at + 1
            known = self._spellings.get(word.key)
            if known is None or (word.text.istitle() and not known.istitle()):
                self._spellings[word.key] = word.text

    def _is_purpose(self, word: Token) -> bool:
        matches = self._vocabulary.starting(word.key)
        return "kind" in [meaning.role for match in matches for meaning in match.meanings]

    def _candidates(self, word: Token) -> list[str]:
        """The words of the thread that this one is a case of, itself included."""
        return [key for key in self._counts if word.key in cases(key)]

    def _use(self, word: Token) -> int:
        return sum(self._counts[key] for key in self._candidates(word))

    def _nominative(self, word: Token, declined: bool) -> str:
        if "WHOLE_NAME" in word.classes:
            return word.text
        found = self._candidates(word)
        roots = [k for k in found if self._counts[k] and not ends_as("oblique", k)]
        roots += [word.key] * (not declined and ends_as("feminine", word.key))
        found = [k for k in found if k in roots or not any(k in cases(root) for root in roots)]
        key = max(found, key=lambda k: (self._counts[k], k != word.key), default=word.key)
        if key != word.key or self._counts[key]:
            return _in_letters_of(word.text, self._spellings[key])
        listed = [m.pattern[0] for m in self._options([word], 0) if "*" not in m.pattern[0]]
        if listed:
            return _in_letters_of(
                word.text, max(listed, key=lambda one: (word.key in cases(one), -len(one)))
            )
        text = word.text.title() if word.text.isupper() else word.text
        return guess_nominative(text) if declined or word.key in self._governed else word.text

    def _option(self, words: Sequence[Token], at: int) -> Match | None:
        return next(iter(self._options(words, at)), None)

    def _options(self, words: Sequence[Token], at: int) -> list[Match]:
        """The ranks or creatures that the words may name from `at` on, the longest first."""
        matches = self._vocabulary.matches([word.key for word in words], at)
        return [m for m in matches if any(x.role == "option" for x in m.meanings)]

    def _without_rank(self, words: Sequence[Token]) -> Sequence[Token]:
        """«Воитель Тень» is Тень, unless the thread goes on calling her so."""
        for at in range(len(words)):
            if option := self._option(words, at):
                end = at + len(option.pattern)
                rest = [*words[:at], *words[end:]]
                if not any(word.is_word for word in rest) or (at and end < len(words)):
                    return words
                is_small = words[at].text.islower() and rest[0].text[0].isupper()
                is_unused = 2 * min(map(self._use, words[at:end])) < self._use(rest[0])
                return rest if is_small or is_unused else words
        kept = {"PARTICLE", "WHOLE_NAME"}
        used = [w for w in words if self._use(w) or not w.text.islower() or w.classes & kept]
        return self._without_calling(used or words)

    def _without_calling(self, words: Sequence[Token]) -> Sequence[Token]:
        """«Гонец Ивейн» is Ивейн if the thread calls him so, but «Старый Дуб» is never «Дуб»."""
        first, *rest = words
        if not rest or not rest[0].is_word or rest[0].lead or ends_as("adjective", first.key):
            return words
        is_dropped = not self._is_in_play(first) and self._is_in_play(rest[-1])
        return self._without_calling(rest) if is_dropped else words

    def _is_in_play(self, word: Token) -> bool:
        return not self._in_play.isdisjoint([word.key, *self._candidates(word)])


def _is_dative(words: Sequence[Token]) -> bool:
    """«Кунице выпала четвёрка» opens with a name, and not in the nominative."""
    return "FALLS_TO" in words[-1].classes and ends_as("dative", words[0].key)


def _in_letters_of(header: str, spelling: str) -> str:
    """Takes capitals and ё from the header, for a name typed in haste elsewhere."""
    if header.isupper():
        return spelling
    shared = takewhile(
        lambda pair: pair[0] == pair[1], zip(fold(spelling), fold(header), strict=False)
    )
    same = 0 if dotted()[0] in spelling.lower() else len(list(shared))
    name = header[:same] + spelling[same:].lower()
    return name[0].upper() + name[1:] if header[0].isupper() else name
