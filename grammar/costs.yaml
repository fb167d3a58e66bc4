# How a sentence's readings by log.lark are ranked: the cheapest wins, and arithmetic breaks ties.

# The terminals that a token of each class may be, besides the one of its own name, with their costs.
roles:
  # Numbers
  NUMBER: {SUM: 0, PIPS: 1, SECOND: 0, AMOUNT: 1, LISTED: 1, SIDED: 0, VALUE: 0, PLACE: 0,
           POINTS: 0, HOW_MANY: 0, LEVEL: 0, FORMER_LEVEL: 0, MOST: 0, COUNT: 0}
  SMALL: {FEW: 0}
  FACE_NOUN: {AMOUNT_NOUN: 0}
  ORDINAL: {NTH: 0, PLACE: 0, VALUE: 1}
  ADDEND: {ADDEND_IN: 0, PROMISED: 0, CHANGE: 0}
  POSITIVE: {RISE: 0, ADDED_PIPS: 0, SECOND: 1, HOW_MANY: 1}
  NEGATIVE: {POINTS: 1, SUM: 2, PIPS: 3, DASHED: 0, HOW_MANY: 1}
  SMALL_NEGATIVE: {FEW_DASHED: 0}

  # Names, by their case
  NOMINATIVE: {ROLLER: 0, WHO: 0, FOE: 0, HOLDER: 0, LEADER: 0, LATE_NAME: 1}
  OBLIQUE: {WHOM: 0, WHOSE: 2, FOES: 1, HOLDER_OF: 0, LEADER_OF: 0, ALLY: 0, LATE_NAME: 1,
            LATE_FOES: 1}
  INSTRUMENTAL: {WHOM: 2, BY_WHOM: 0, BY_FOE: 0, HOLDER_OF: 1, LEADER_OF: 0, ALLY: 0}
  # A name in the nominative may be one that does not decline.
  UNDECLINED: {WHOM: 2, FOES: 2, BY_WHOM: 1, HOLDER_OF: 1, LEADER_OF: 0, ALLY: 1, LATE_FOES: 3}
  TEAM: {WHO: 0, WHOM: 0, BY_WHOM: 0, LEADER_OF: 0, LEADER: 0, HOLDER: 1}
  NAME_START: {DESCRIBED: 0}
  STRANGER: {WHO: 0}
  EVERYONE: {TO_EVERYONE: 0}

  # Words
  EQUAL: {MAKES: 0}
  GAIN: {HOW_MANY: 0}
  KIND: {NEXT_KIND: 0, LATE_KIND: 1, PARRIED: 0, REASON: 4}
  LABEL: {CAUSE: 0}
  BONUS: {CAUSE: 0}
  TRAIT: {CAUSE: 0, UNIT_TRAIT: 0}
  OPTION: {CAUSE: 0, NOUN: 2}
  COUNTER: {OBJECT: 1, HELD: 1, SOFTER: 0, WAS: 0, CAUSE: 2}
  POINT: {HELD: 1}
  NAME: {REASON: 2}
  MASTER: {REASON: 0}
  WORD: {REASON: 1, NOUN: 0}
  FIGHT: {NOUN: 1}
  ROUNDS: {THE_ROUND: 0, NOUN: 4}
  ROLL: {NOUN: 2}
  FACE: {ON_DIE: 0, FACE_OF: 0}
  TAKE: {TAKE_OF: 0}
  TOTAL: {IN_TOTAL: 1}
  AGAIN: {ON_AGAIN: 1, WITH_AGAIN: 3}

  # These classes say what stands next to a token: see log/syntax/surroundings.py.
  BEFORE_WORD: {DICE: 0}
  IN_REMARK: {CAUSE: 0}
  BEFORE_ADDEND: {AMOUNT_OF: 1}
  BEFORE_LABEL: {AMOUNT_OF: 1}

# What a role costs more, by the token's class or by what stands next to it.
surcharges:
  BEFORE_ADDEND: {SUM: 4, AMOUNT: 5, LISTED: 4, HOW_MANY: 4, COUNT: 2, LEVEL: 4, PLACE: 1}
  AFTER_EQUALS: {LATE_NAME: 5, FEW: 2, LISTED: 2, SECOND: 3, AMOUNT: 1, AMOUNT_OF: 9, ADDEND: 5,
                 HOW_MANY: 9, COUNT: 9, PLACE: 9, DICE: 9}
  AFTER_PAUSE: {FIGHT: 3, WHOSE: 9, IN_TOTAL: 9, HOW_MANY: 3, LATE_NAME: 5, LATE_KIND: 5, CAUSE: 3,
                REASON: 9, ON_DIE: 9, FROM: 3, BEHIND: 2}
  AFTER_COLON: {OBJECT: 9, LATE_NAME: 6, WHOSE: 9}
  AFTER_BRACKET: {CAUSE: 9, REASON: 9}
  ZERO: {PLACE: 9}
  OFF_THE_DIE: {SECOND: 3}
  BEFORE_COUNTED: {PLACE: 9}
  AFTER_AND: {SUM: 3, PIPS: 3}
  AFTER_KIND_VERB: {KIND: 2}
  OWN_DEED: {KIND: 3}
  AFTER_AT: {ROLLER: 4}
  OPENS_BRACKET: {PLACE: 4}
  BEFORE_VERSUS: {LEVEL: 9}
  SET_OFF: {PLACE: 6, LEVEL: 4, HOW_MANY: 4}
  IN_REMARK: {SUM: 9, PIPS: 9, AMOUNT: 9, AMOUNT_OF: 9}
  NEGATED: {COUNTER: 9, SOFTER: 9}
  AFTER_PREPOSITION: {WHOM: 9, FOES: 9, BY_FOE: 9, BY_WHOM: 9}
  AFTER_FROM: {WHOM: 9, WHO: 9}
  BEFORE_PAUSE: {KIND: 2, LABEL: 9, EVERYONE: 9, TO_EVERYONE: 9}
  AFTER_PLUS: {LISTED: 9}
  BEFORE_UNIT: {VALUE: 9, SUM: 6, PIPS: 6}
  BEFORE_BECOMES: {COUNTER: 1}
  BEFORE_NOUN: {COUNTER: 4, HELD: 4}
  AFTER_TAKE: {CAUSE: 3}
  STOCK: {CAUSE: 3}
  AFTER_VERB: {LISTED: 2, LATE_NAME: 5, LATE_KIND: 6}
  SELF: {LATE_NAME: 4}
  YOU: {LATE_NAME: 9}
  PRONOUN: {LATE_NAME: 9}
  FACE_NOUN: {LEVEL: 9, LISTED: 2, DICE: 9, HOW_MANY: 9}

# What it costs more to start a phrase with a terminal.
openings: {EQUAL: 4, AND: 4, CONSENT: 4}

# What a phrase costs, if not `usual`. Some cost otherwise before the fighters have rolled
# (`opening`), where they give bare totals (`totals`), or where they write their rolls out (`sums`).
# A cost of 30 rules a phrase out, and one below 0 makes it worth cutting another phrase in two.
phrases:
  usual: 4
  lead: 3
  line_up: 1
  name_list: 6
  speaker: 1
  mark: 2
  sequel: {opening: 12, totals: 5, sums: 5}
  when: 3
  recalled: 3
  shown: 3
  won_tersely: 6
  hurt_tersely: 6
  ahead: 5
  may_win: 3
  fallen: 6
  blow: 5
  cheer: 3
  leading: 6
  shutout: -1
  bare_score: {opening: 30, totals: 9, sums: 3}
  item: {opening: 1, totals: 7, sums: 7}
  by_trait: {opening: 1, totals: 30, sums: 30}
  narrator: {opening: -1, totals: 30, sums: 30}
  allies: {opening: 2, totals: 30, sums: 30}
  introduction: 1
  modifier: 3
  term: 3
  quantity: 3
  title: 3
  epithet: 2

# What it costs to pass over a token within a phrase. Any other class ends the phrase.
skips:
  any: {FILLER: 0, TITLE: 0, RPAR: 0, LPAR: 1, COLON: 0, DASH: 0, IN: 0, HERE: 0, MORE: 0, IS: 0,
        GRADE: 0, PERHAPS: 0, SO: 0, WORD: 2}
  of_rolls: {COMMA: 1, VBAR: 1, AND: 1, NAMING: 0, EQUAL: 2, PLUS: 2, THROW: 0, ROLL: 1, FACE: 2,
             TAKE: 0, DIE: 6, AT: 1, WITH: 1, BEHIND: 2, TO: 1, BECAUSE: 1, OWNER: 2, SELF: 1,
             PRONOUN: 1, OWNED: 1, YOU: 2, AGAIN: 3, TOTAL: 4, RESULT: 1, REMAIN: 1, CUBES: 2,
             BONUS: 2, LABEL: 3, NEVER: 3, DEAL: 3, CONSENT: 1, MASTER: 1, EVERYONE: 3, ORDINAL: 2,
             POINT: 8, OPTION: 8, INTENT: 2, FIGHT: 5, IDLE: 2, SPARES: 3, HIT: 7, DODGE: 7,
             OUT_OF: 1, RIVAL: 1}
  of_claims: {COMMA: 3, AND: 2, CONGRATULATES: 3, AT: 1, WITH: 2, BEHIND: 4, TO: 2, OWNER: 3,
              OWNED: 1, TITLING: 1, TOTAL: 1, REMAIN: 1, TAKE: 2, OVER: 0, EQUAL: 2, VBAR: 2,
              KIND: 2, RIVAL: 0, ROLL: 2, SO_FAR: 0, PLUS: 1, TRAIT: 2, DEAL: 2, SELF: 2,
              VERSUS: 2, OUT_OF: 1, ROUNDS: 1, MASTER: 1, TURN: 1, FLAG_TERM: 1, HIT: 2, DODGE: 2}
  of_deeds: {AT: 1, WITH: 1, TO: 1, OWNED: 1, OPTION: 1, FAVOUR: 0, BEHIND: 1, FIGHT: 1, SELF: 1,
             KIND: 5, USE: 0, CONSENT: 0, SO_FAR: 0, NEVER: 1, FROM: 1, ROUNDS: 1, COLON: 3,
             LABEL: 1, HIT: 2, DODGE: 2}
  of_sheets: {AT: 0, EQUAL: 1, VBAR: 2, WORD: 5}
  of_line_ups: {WORD: 1, COMMA: 1, AND: 2, WITH: 1, PLUS: 1, VBAR: 1, COLON: 2, DASH: 2, CALLED: 1}
  of_introductions: {WORD: 30, COMMA: 0, VBAR: 0, WITH: 0, BONUS: 0, EQUAL: 0, LPAR: 0}
  of_asides: {WORD: 9, COLON: 3, DASH: 3, LPAR: 5, RPAR: 5, FILLER: 3, IN: 5, IS: 5, SO: 5}

# No phrase passes over these.
barriers: [PAUSE_AFTER_BRACKET, THING]

# What it costs to leave a token out of every phrase, if not `usual`.
loose:
  usual: 1
  0: [FILLER, TITLE, LPAR, RPAR, COLON, DASH, COMMA, VBAR, AND, IN, THROW, SO]
  3: [TEAM, DEAL, NTH_ROUND, OWNED]
  2: [FACE, BONUS, TOTAL, EQUAL, TAKE, LABEL, UNIT, FAVOUR, VERSUS, MINUS, PLUS]
  4: [NAME, KIND, AGAIN, SCORED, LEADS, CONGRATULATES, NOBODY, WITHOUT, NONE, NEVER, TRAIT,
      EVERYONE]
  5: [THING, FLAG_TERM, FIGHT]
  6: [ROUNDS]
  9: [WINS, WINNER, VICTORY, LOSES, DEFEAT, TIE, OUT, COUNTER, WOUNDS, POINT, UNHURT, MISS,
      FALL, GONE, HIT, DODGE, OUTCOME, ACTION, JOIN, LEAVE, FORFEIT, OPTION, BUTTON]
  7: [AHEAD, NAME_START, NAME_END]
  12: [NUMBER, ADDEND, BAND, PAIR, DIE, CODE, STEP, TIMES]
