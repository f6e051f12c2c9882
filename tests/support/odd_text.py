"""Text that breaks a careless reader."""

# `str.isdigit` takes more of these than `int` does, and `\d` more than a reader expects.
DIGITS = "\u0663\u00b2\u2460\uff17\U0001d7d8\u2167\u00bd\u3007\u2488"
# Each changes its length or its kind under `casefold` or a normal form, or is no letter at all.
LETTERS = "\u00df\u0130\ufb01\ufdfa\u2100\u0345\u0308\u200b\u202e\u00a0\u2028\x1c\U0001f0a1"
# Nothing once it is tidied; as long as a name may be; longer once it is normalised; too long.
NAMES = ("\u200b", "?", "0", "a" * 200, "\u0958" * 120, "\u00df" * 300, "{name}", "a\nb")
SIGNS = "+-/&|;,.:()[]{}%\\'\"= \n\t"
NUMBERS = (
    *("0", "00", "-0", "1", "-1", "2", "3", "4", "11", "12", "13", "14", "17", "18", "23", "24"),
    *("35", "59", "60", "61", "99", "100", "120", "121", "264", "-528", "1000", "9999", "-99999"),
    *("1000000", "-1000000", "2147483648", "9999999999", "-9999999999", "9" * 19, "9" * 4400),
)


def mistyped(text, dice):
    """With one character put in, replaced or dropped."""
    at = dice.randint(0, len(text))
    new = dice.choice(["", *map(dice.choice, (DIGITS, LETTERS, SIGNS, "0123456789"))])
    return text[:at] + new + text[at + dice.randrange(2) :]
