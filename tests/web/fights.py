"""Two invented fights of knights, of which the first leaves something to the second."""

SHEET = {"race": "human", "strength_class": 3, "armour_class": 3}
KNIGHTS = {
    "format": 1,
    "fighters": {"Ральф": SHEET | {"strength_class": 4, "armour_class": 4}, "Эд": SHEET},
}
COSTLY = """Ральф против Эда
Ральф: атака 13+3=16, защита 10+3=13
Эд: атака 3+1=4, защита 2+1=3
Эд: Использую доспех
Эд: Сдаюсь
"""
UNHURT = """Ральф против Эда
Ральф: атака 2+3=5, защита 10+3=13
Эд: атака 3+1=4, защита 12+1=13
"""
