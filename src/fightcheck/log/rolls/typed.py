"""Rolls that players type, and those of bots: where the numbers of each phrase go."""

from fightcheck.log.notes import Notes
from fightcheck.log.record import NOBODY, Change
from fightcheck.log.rolls import evidence, joining, rerolls
from fightcheck.log.rolls.bonuses import read_bonus
from fightcheck.log.rolls.leads import Lead
from fightcheck.log.rolls.open_roll import OpenRoll, OpenThrow
from fightcheck.log.rolls.throws import count_of_dice, fill, shows_top
from fightcheck.log.syntax.phrases import Phrase
from fightcheck.log.syntax.rolls import ADDENDS, is_figure

_TOTALLING = ("TOTAL", "EQUALS")


def read_roll(notes: Notes, lead: Lead, phrase: Phrase) -> None:
    if not evidence.is_thrown(notes, phrase):
        if is_figure(phrase) and notes.statement.plain_rolls:
            lead.heed(phrase)
        return
    lead.heed(phrase)
    if phrase.rule == "sequel" and phrase.has("SECOND"):
        lead.call_again(phrase.one("AGAIN", "ON_AGAIN", "MORE") or phrase.tokens[0])
    if rerolls.add_reroll(notes, lead, phrase):
        notes.account(phrase, "roll")
        return
    roll = lead.start(notes.span_of(phrase), phrase)
    fill(notes, roll, phrase)
    _settle_bare_number(notes, roll, phrase)
    if phrase.has("TIMES"):
        _multiply(notes, roll, phrase)
    else:
        _place(notes, lead, roll, phrase)


def read_sequel(notes: Notes, lead: Lead, phrase: Phrase) -> None:
    """Numbers with no first face: a re-roll, or the bonus and total of the roll before."""
    (read_roll if phrase.has("SECOND", "SUM") else read_bonus)(notes, lead, phrase)


def read_list(notes: Notes, lead: Lead, phrase: Phrase) -> None:
    """Several numbers in a row are one roll's dice, a roll and its re-roll, or a roll each."""
    if not evidence.is_thrown(notes, phrase):
        return
    lead.heed(phrase)
    numbers = [notes.number(token) for token in phrase.all("LISTED")]
    may_share = not (lead.kinds or notes.in_table)
    if may_share and joining.share_out(notes, numbers, are_faces=phrase.has("FACE")):
        notes.account(phrase, "roll")
        return
    roll = lead.start(notes.span_of(phrase), phrase)
    roll.throws[0].faces = numbers[:1]
    if _is_one_throw(notes, lead, roll):
        roll.throws[0].faces = numbers
    elif shows_top(notes, roll) and (phrase.has("SUM", *ADDENDS) or len(numbers) == 2):
        roll.throws += [OpenThrow([number]) for number in numbers[1:]]
    else:
        _one_each(notes, lead, roll, phrase)
        return
    fill(notes, roll, phrase)
    _place(notes, lead, roll, phrase)


def _is_one_throw(notes: Notes, lead: Lead, roll: OpenRoll) -> bool:
    """Two dice that are thrown ahead of two purposes are one for each."""
    system = notes.system
    if any(kind.keep for kind in system.rolls.values()):
        return True
    dice = roll.throws[0].dice
    is_own = dice is None or dice[:2] in system.dice or dice.count_ > 2 or len(system.rolls) == 1
    is_for_several = bool(lead.kinds) or (not roll.kind and len(system.rolls) > 2)
    return count_of_dice(notes, roll) > 1 and is_own and not is_for_several


def _one_each(notes: Notes, lead: Lead, first: OpenRoll, phrase: Phrase) -> None:
    numbers = [notes.number(token) for token in phrase.all("LISTED")]
    are_faces = phrase.has("FACE", "DIE", "CUBES")
    is_pair = len(notes.system.rolls) > 1 and len(numbers) == 2 and not phrase.has(*ADDENDS, "SUM")
    if is_pair and (are_faces or evidence.is_bare_roll(notes, phrase)):
        for roll, number in zip([first, lead.start(first.span)], numbers, strict=True):
            roll.throws = [OpenThrow([number]) if are_faces else OpenThrow(total=number)]
            if not joining.join(notes, roll, are_faces):
                notes.add_roll(roll)
        notes.account(phrase, "roll")
    else:
        evidence.pass_over(notes, phrase)


def _place(notes: Notes, lead: Lead, roll: OpenRoll, phrase: Phrase) -> None:
    """Numbers complete an earlier roll, or retell one, or else may be a roll of their own."""
    statement, throw = notes.statement, roll.throws[0]
    is_bare, is_cued = not (throw.faces or throw.dice), _is_cued(notes, roll, phrase)
    is_level = not (throw.addends or statement.names) and throw.adds_up and notes.writes_sums
    is_compared = lead.is_retold or is_level or (is_bare and _is_talk(notes))
    is_retold = not roll.again and joining.retells(notes, roll, is_compared)
    may_join = is_cued or not (is_retold or (is_bare and is_figure(phrase)))
    is_correction = notes.slip is notes.sentence.line and joining.amends(notes, roll)
    if is_correction or (may_join and not lead.is_retold and joining.join(notes, roll, is_cued)):
        notes.account(phrase, "roll")
    elif is_retold:
        notes.ignore(phrase, "retelling")
    elif lead.is_retold or not _is_roll(notes, roll, phrase):
        evidence.pass_over(notes, phrase)
    elif roll.fighter == NOBODY and not _is_owed(notes, roll):
        notes.doubt("whose-roll")
    else:
        notes.add_roll(roll)
        notes.account(phrase, "roll")


def _is_talk(notes: Notes) -> bool:
    """Whether a bare number of the sentence is likely set against another."""
    is_amid_words = notes.writes_sums and not evidence.stands_alone(notes)
    return is_amid_words or notes.statement.has("VERSUS", "COMPARE")


def _is_roll(notes: Notes, roll: OpenRoll, phrase: Phrase) -> bool:
    """One who rolls by the forum's dice types no roll of his own, short of a whole sum."""
    last, throw = notes.last_rolls.get(roll.fighter), roll.throws[0]
    is_sum = throw.dice or (throw.faces and (throw.addends or throw.total))
    if last and last.origin != "typed" and not (is_sum or roll.again or notes.in_table):
        return False
    is_called = phrase in notes.statement.plain_rolls or (roll.again and not is_figure(phrase))
    is_likely = is_called or evidence.is_bare_roll(notes, phrase)
    return is_likely and not evidence.is_stray(notes, roll, phrase)


def _is_cued(notes: Notes, roll: OpenRoll, phrase: Phrase) -> bool:
    """Whether words or brackets say what its first number is."""
    statement, throw = notes.statement, roll.throws[0]
    if phrase.has_part("total", "face"):
        return True
    if any(t and t.type in _TOTALLING for t in (statement.before(phrase), *statement.over(phrase))):
        return True
    return phrase.tokens[0].depth > 0 if throw.faces or throw.dice else phrase.has(*ADDENDS)


def _is_owed(notes: Notes, roll: OpenRoll) -> bool:
    """Whether a roll that names nobody says enough to be given to whoever owes it."""
    return roll.kind is not None or notes.by_master or notes.statement.has("MASTER", "ROLL")


def _settle_bare_number(notes: Notes, roll: OpenRoll, phrase: Phrase) -> None:
    """A bare number is a total, unless a die awaits its face. Of two, the face is less."""
    throw, opening = roll.throws[0], notes.statement.tokens
    if throw.is_bare and not phrase.has("TOTAL", "WITH", "IN_TOTAL"):
        is_headed = phrase.first > 0 and opening[0].type == "FACE" and ":" in opening[1].lead
        if is_headed or (throw.dice is not None and throw.dice.count_ == 1):
            throw.take_total_for_face()
    if not (throw.total and throw.faces and throw.total.span < throw.faces[0].span):
        return
    is_unsaid = not (throw.addends or throw.promised or phrase.has_part("face", "total"))
    if roll.throws[1:]:
        roll.total, throw.total = roll.total or throw.total, None
    elif is_unsaid and throw.total.value < throw.faces[0].value:
        throw.faces, throw.total = [throw.total], throw.faces[0]
        roll.is_strained = throw.total.value - throw.sum > notes.dice_of(roll.kind)[1]


def _multiply(notes: Notes, roll: OpenRoll, phrase: Phrase) -> None:
    """A product is the total or, with no bonus and a word of loss, the loss dealt."""
    throw = roll.throws[0]
    if roll.kind is None or throw.total is None:
        return
    notes.add_roll(roll)
    notes.account(phrase, "roll")
    losses = [id_ for token in phrase.all("KIND") for id_ in token.ids("loss")]
    if losses and not notes.system.rolls[roll.kind].bonus:
        foe, dealt = roll.target or notes.only_foe(roll.fighter), throw.total
        notes.entries.append(Change(dealt.span, notes.round, foe, (losses[0],), -dealt.value))
        throw.total = None
    roll.is_strained = False
