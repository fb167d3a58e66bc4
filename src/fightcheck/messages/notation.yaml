# The lines of a fight's record. A record is always written in Russian; the English is a gloss.
round: {ru: "Раунд {number}", en: "Round {number}"}
says: {ru: "{name}: {text}", en: "{name}: {text}"}
and: {ru: "{first} и {last}", en: "{first} and {last}"}
reroll: {ru: "переброс {faces}", en: "re-roll {faces}"}
bonus: {ru: "бонус {bonus:+}", en: "bonus {bonus:+}"}
total: {ru: "итого {total}", en: "total {total}"}
target: {ru: "(цель — {name})", en: "(at {name})"}
uses: {ru: "использую {what}", en: "I use {what}"}
takes_round: {ru: "{name} {count:выигрывает|выигрывают} раунд.", en: "{name} {count:wins|win} the round."}
tie: {ru: Ничья., en: A tie.}
change: {ru: "{name}: {what} {amount:+}.", en: "{name}: {what} {amount:+}."}
score: {ru: "Счёт {values}.", en: "Score {values}."}
standing: {ru: "{what}: {values}.", en: "{what}: {values}."}
wins_fight: {ru: "{names} {count:побеждает|побеждают} в бою.", en: "{names} {count:wins|win} the fight."}
no_winner: {ru: Бой окончен вничью., en: The fight ends in a draw.}
