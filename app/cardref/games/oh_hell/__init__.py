"""Oh Hell: hands that change in size, and a bid that must be met exactly."""

from cardref.kit import Words

words = Words(__name__)
