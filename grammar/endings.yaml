# Russian endings, by which names are declined and unknown words are told apart. "-" is no ending.

# A nominative's ending, and those of its other cases. The first that fits is taken.
singular:
  ый: ого ому ым ом
  ий: ого его ому ему им ом ем ия ию ием ии ьего ьему ьим
  ой: ого ому ым им ом оя ою оем ое
  ей: ея ею еем ее ья ью ьем ье
  ая: ой ей ую аи ае аю аей
  яя: ей юю
  ое: ого ому ым им ом
  ее: его ему им ем
  ые: ых ым ыми
  мя: мени менем
  а: ы и е у ой ей ою
  я: и е ю ей
  ь: я ю ем е и ью
  й: я ю ем е
  о: а у ом е
  е: а я у ю ем и
  "ы": "- ам ами ах ов"
  "и": "- ам ами ах ей ов"
  "": "а у ом ем е ым"
plural:
  ый: ые ых ыми ая ое ую ой
  ий: ие их ими ая яя ое ее ую ой ей
  ая: ые ие ых их ыми ими
  ое: ые ие ых их ыми ими ая ую ой
  ее: ие их ими яя юю ей
  ие: ий иям иями иях
  "а": "- ам ами ах"
  я: й ь ям ями ях
  ь: ей ям ями ях
  о: и ов ам ами ах
  "": "ы и ов ев ей ам ами ах s"

# The likeliest nominative of an oblique form, for a name that is never given as a subject.
nominative: {
  кого: кий, гого: гий, хого: хий, ки: ка, ги: га, хи: ха, жи: жа, ши: ша, чи: ча, щи: ща, аи: ая,
  еи: ея, йи: йя, ои: оя, уи: уя, ьи: ья, ья: ей, бка: бок, вка: вок, дка: док, жка: жок, зка: зок,
  мка: мок, нка: нок, пка: пок, рка: рок, ска: сок, тка: ток, чка: чок, шка: шок, щка: щок,
  ого: ый, его: ий, ой: ая, ей: яя, ии: ия, ия: ий, ая: ай, етра: етер, ьва: ев, орня: орень,
  емня: емень, амня: амень, ому: ый, ом: "", ем: ь, ью: ь, ю: ь, у: "", е: а, гтя: готь, ька: ёк,
  ца: ец, ы: а, и: ь, я: ь, а: "",
}

adjective: ый ий ой ая яя ое ее ые ую юю ого его ому ему ым им ье ья ей кие
# An adjective that stands for one thing: «лечу лёгкое».
one_thing: ое ую ого ее юю
# A verb that takes an object: «ранит», but not «ранен».
active: ит ят ет ил ила или ал ала аю ню ить
verb: аю ую яю ет ит ал ил ла ся сь нул
first_person: аю яю ую лю еру жу чу жму юсь усь
second_person: шь уй ай яй йся
instrumental: ом ем ым им ой ей ью ою
# These may be another oblique case too.
not_only_instrumental: ой ей
dative: е и у ю
undeclined: и о э
# What may stand between a verb and its object: adjectives, adverbs and the instrumental case.
no_object: й ую юю ое ее ые ие х о м ми ью
# A verb after which a name is its object.
governing: ать ять ить аю ую
several: ы и ые ие
receiving: у ю е
oblique: е и ы
feminine: а я
sure_verb: тся юсь лся лась ает яет ует аю яю
past_verb: нул нула ила ил
# «Во втором» leaves out the word for the round.
locative: ом ем
# What may stand in the place of a fleeting vowel, and the vowel that a stem with none gets back.
glides: "- ь й"
lost_vowel: о
