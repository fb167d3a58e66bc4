# How players spell words, numbers and marks. The patterns are Python's regular expressions, in which
# spaces are ignored and `$name` stands for one of the `letters`.

letters:
  any: '[^\W\d_]'
  small: '[а-яё]'
  capital: '[А-ЯЁ]'
  vowel: '[аеёиоуыэюя]'
  die: '[dдкkDДКK]'
  times: '[×xх]'
  dash: '[-–—]'

# Letters that are typed for others, and those others.
typed_for:
  dotted: [ё, е]
  latin: [ABCEHKMOPTXYaceopxykë, АВСЕНКМОРТХУасеорхукё]

# The first alternative that fits is taken. A kind in lower case gives no token, and its name is the
# reason why its text is ignored.
tokens:
  WORD:
    - '$capital? $small{3,30}+ (?=$capital (?:$small{2}|$capital{3}))'  # cells run together
    - '$capital{2,30} (?=$capital $small{8})'
    - '[a-z]{2,30}+ \. [a-z]\w++ (?=:|$)'                   # a nickname with a dot
    - '(?!https?://) $any{2,}+ (?>(?:_\w++)?)'
  DIE: ['\d{0,3}+ $die \d{1,4}+ (?!\d)']
  FRACTION:  # in a spreadsheet's cell
    - '(?<=\t) \d++[.,]\d++ (?![^\t])'
    - '^ \d++[.,]\d++ (?=\t)'
  link: ['https?://\S++', '\[\*dice[^\]\[]{0,400}+\]']
  smiley:
    - '(?<!\S) (?: [:;=]-?[3DРPз)(]++ (?!\S) | 8-\)++ )'
    - '(?<!\d)(?<!\d[ ]) </?3++ (?!\d)'
    - '(?: (?<==\d[ ]) | (?<==\d\d[ ]) ) 8 (?=\))'          # «7+3=10 8)»
  time:
    - '^ \d\d?+\.\d\d?+[.)]?+ (?=[ ]$any)'                  # «12.05 Тень …»
    - '\d\d\.\d\d\.\d{2,4}+ ,?[ ] \d\d?+:[0-5]\d (?!:)'
    - '\d{1,4}+[./-]\d\d?+[./-] (?: 20\d\d | (?<=[.]\d\d[.])\d\d ) (?!\d)'
    - '20\d\d-\d\d-\d\d'
    - '^ \[\d\d?+:[0-5]\d\]'
    - '^ \d\d?+:[0-5]\d (?=[ ]$any[\w ]{0,40}+:)'           # «12:05 Тень: …»
    - '\d\d?+:\d\d:\d\d'
    - '[0-3]\d\.[01]\d (?!\d)'
  ornament:
    - '(?<=\d) -(?:[её]?х|ка)\b'                            # «до 3-х», «7-ка»
    - '(?<=\d) \. (?=[ ]\(\d++[ ][-+][^()=]{1,20}+\))'      # a bot's «итог: 10. (7 + 3)»
    - '(?<=$any) [''’]s\b'
    - '(?<![\d)])(?<![\d)][ ]) ==++'
    - '==++ (?![ ]?\d)'
    - '^ [ ]*+ \+[-=][-=+]++ [ ]*+ $'                       # a drawn box's edge
    - '^ //++ | (?<=[ ]) //++ [ ]*+ $'
    - '^ [а-еa-f]\) (?=[ ])'
  band: ['\( (?: 1-(?:20|100) | 1[1-9][-–]1\d | 7[-–]9 | 19\+ ) \) (?![ ]?=)']
  TIMES:
    - '(?<=\d) (?:\*|$times) \d++'
    - '(?<=\d[ ]) [*×][ ]? \d++'
    - '(?<=[ ,(]) $times [2-9] (?=[ ]?=)'
  LETTER: ['$any (?>(?:_\w++)?)']                          # a word of one
  CODE: ['\[(?i:dice) [ ]?= [^\]\[]{0,400}+ \]']
  ORDINAL: ['\d{1,4}+ (?i: -?(?:[ыои]?й|о?го|о?м|st|nd|rd|th) | -[яе] ) \b']
  BAND: ['(?<=$small[ ]) 1[1-9][-–]1[2-9] (?![ ]?[=\d])']   # «среднее 15–18»
  PAIR: ['\d{1,3}+ (?::|[ ]:[ ]) \d{1,3}+ (?!\d|[ ]?[+=]|[-dд]\d)']
  NUMBER: ['\d++ (?:[оОoO]\b)?', '(?<=\d[+−]) \?++']        # also «1О» and «7+?», to be doubted
  SIGNED:
    - '(?: [+−➕➖][ ]{0,2} | (?<!$any)[-–] ) \d++ (?![dдк]\d)'
    # A spaced dash is a minus after dice, «1d20 - 2», and after a bot's face, «[7] - 2» …
    - >-
      (?: (?<=d\d[ ]) | (?<=d\d\d[ ]) | (?<=^\[\d\][ ]) | (?<=^\[\d\d\][ ])
        | (?<=\d\.[ ]\(\d[ ]) | (?<=\d\.[ ]\(\d\d[ ]) )
      -[ ] \d\d?+ (?![ ]*+[\d+=(])
    # … and in a sum that goes on to a total: «7 - 2 = 5», «7 + 3 сила - 2 рана = 8».
    - >-
      (?: (?<=[\d)\]][ ]) | (?<=[\d)\]]) | (?P<label>(?<=$small[ ])) )
      $dash[ ]? \d++ (?!(?<=[ ]\d)\+|(?<=[ ]\d\d)\+) (?![dдк]\d)
      (?= (?(label)[ ]$small) [^,;=|/\t]{0,40}+
          (?: = | → | -> | (?<=\)[ ]-[ ]\d)$ | (?<=\)[ ]-[ ]\d\d)$ ) )
  EQUALS: ['=++>?', '$dash>', '[→⇒➜]']
  PLUS: ['\+']
  COMMA: ['[,;]', '(?<=[\w)\]][ ]) >>++']
  BAR: ['[\t|/\\]']
  ARROW: ['[⟵←]']
  AND: ['&']
  VERSUS:                                                   # swords before a roll only adorn it
    - '×'
    - '⚔ (?! \ufe0f?:?[ ]?(?:$any++[:.]?[ ]?)?[-+(]?\d | \ufe0f?[ ]?$any++:?[ ]?\[dice )'
  COMPARE: ['[<>]=?', '[≤≥]']
  FACE: [🎲]
  WIN: [🏆]
  STOP: ['[.!?…]++']
  OPEN: ['[(\[]']
  CLOSE: ['[)\]]']
  MARK: ['[-–—:"«»*#№]']

patterns:
  # The number that opens a line: «2)», «#2», «(2)», «II.», «②», «=== 2 ===».
  step: >-
    \s*+ (?: [#№(\[] | (?P<rule>[-—=~*]++[ ]) )?
    (?P<number> [①-⑳❶-➓]
      | (?(rule) \d{1,3}+ (?=[ ][-—=~*]++\s*+$) | \d (?=\ufe0f?\u20e3) )
      | (?<=[#№]) \d{1,3}+ (?=[ :]|$)
      | (?<=[(\[]) \d{1,3}+ (?=[)\]][ ]++$any)
      | (?(rule)(?!)) (?<![(\[]) (?:\d{1,3}+|[IVX]{1,5}+) (?=\)|\.(?!\d)) )
    [).\]]?
  # A line whose «>» only part its pieces: «Жан > атака 7+3=10 > защита 5+1=6».
  arrowed: '[^>]*? (?:$any|^$any++[ ]\d++) [ ]>[ ] (?=[^>]*?\d) (?!\d++(?![+ ]*[+=]))'
  # Slashes that stand for brackets: «/человек, сила 4/».
  slashed: '(?<!\S) /(?=\S) ([^/]++) (?<=\S)/ (?!\w)'
  # The «_» of «Раунд_2».
  underscore: '(?<=$small|$capital) _ (?=\d++\W*$)'
  # What does for a full stop.
  smiley: '[😀-🙏🎉🥳🤣👏] | \)\) | \^\^ | [ ][:;]-?[DРPз)][ ]'
  clock: '[012]?\d:(?:0\d|[3-5]\d) | 0\d:[0-5]\d'
  abbreviation: '$any{0,6} [бвгджзклмнпрстфхцчшщs]'
  # A vowel that other cases lose: «Уголёк», «Лев».
  fleeting: '(.+) [ое] ([бвгдклмнрстхц]) ь?'
  # Two or three words with capitals, and perhaps a short word between them.
  titled: '$capital$small++ (?: [ ] (?:$small{3}[ ])? $capital$small++ ){1,2}'
  russian_word: '(?:$capital|$small){3,}'
  russian: '$capital|$small'
  vowel: '(?i:$vowel)'
