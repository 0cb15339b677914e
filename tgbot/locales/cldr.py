"""Numbers and dates as each language writes them, by the Unicode CLDR."""

from datetime import date, datetime
from functools import cache

from babel import Locale
from babel.dates import format_date, format_skeleton, get_datetime_format
from babel.numbers import format_decimal

# To the CLDR, a bare "pt" is Brazilian.
_TAGS = {"pt": "pt-PT", "pt-br": "pt-BR", "zh-hans": "zh-Hans"}
# These write 1234 but 12 345. Babel lacks that rule, which the CLDR calls minimumGroupingDigits.
_GROUP_FROM_FIVE_DIGITS = ("es", "it", "pl", "pt")


def tag_of(language: str) -> str:
    return _TAGS.get(language, language)


def is_grouped(language: str, number: int) -> bool:
    """Whether the number is written with a separator between its thousands."""
    return abs(number) >= (10_000 if language in _GROUP_FROM_FIVE_DIGITS else 1_000)


def number(language: str, value: int) -> str:
    grouped = is_grouped(language, value)
    return format_decimal(value, locale=_locale(language), group_separator=grouped)


def day(language: str, when: date) -> str:
    return format_date(when, "long", _locale(language))


def fields(language: str, when: date, skeleton: str) -> str:
    """The skeleton names some, such as yMMMM, and the language puts them in order."""
    return format_skeleton(skeleton, when, locale=_locale(language))


def month(language: str, when: date) -> str:
    """Its name alone, which many languages spell differently within a date."""
    return format_date(when, "LLLL", _locale(language))


def minute(language: str, when: datetime) -> str:
    joining = str(get_datetime_format("medium", _locale(language))).replace("'", "")
    its_day = format_date(when, "medium", _locale(language))
    return joining.format(fields(language, when, "Hm"), its_day)


@cache
def _locale(language: str) -> Locale:
    return Locale.parse(tag_of(language), sep="-")
