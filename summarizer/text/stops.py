"""Where sentences end within a block of text, in one pass over its stops and brackets."""

import re
import unicodedata

from summarizer.text.lines import CLOSERS, STOPS
from summarizer.text.normalize import JAPANESE, is_japanese

_PAIRS = ["「｢」｣", "『』", "（(）)", "［[］]", "【】", "〔〕", "〈〉", "《》"]
_OPENS = {mark: pair for pair in _PAIRS for mark in pair[: len(pair) // 2]}
_CLOSES = {mark: pair for pair in _PAIRS for mark in pair[len(pair) // 2 :]}
_MARK = re.compile(f"[{STOPS}{re.escape(''.join(_PAIRS))}]")
# A longer quotation is split like any other text, or it could never fit a summary.
_LONGEST_QUOTE = 200

_RUN = re.compile(f"[{STOPS}]+(?: \\.(?!\\w))*")
# What stays with the sentence before it: closing marks, footnote numbers, emoji.
_TAIL = re.compile(
    rf"(?:[{re.escape(CLOSERS)}\U0001f300-\U0001faff\u2700-\u27bf♪\ufe0f\u200d]"
    r"|\[\d{1,3}\]|[(（]笑[)）]){0,20}"
)
_NEXT = re.compile(r"\s*[\"'“‘(\[`]{0,3}(\S{0,16})")
_WORD_BEFORE = re.compile(r"(?<![A-Za-z.'’])[A-Za-z][A-Za-z.]*$")
_LABEL = re.compile(
    r"\s*(?:#+ |SEC\. |SECTION |Chapter |[図表]|(?:Figure|Fig\.|Table) )?"
    r"(?:\d{1,3}(?:[.．]\d{1,2})*|[A-Za-z]|[IVX]{1,4})"
)
# A particle, as opposed to the first kana of a word such as ところが or はじめに.
_PARTICLE = re.compile(
    r"と(?!ころ|ても|にかく|りあえず|もかく|もあれ|はいえ|いうのも|うとう|きどき|きに|くに|なり|りわけ)"
    r"|って|など|なんて|を|[のがはにもで](?![ぁ-ん、，,])|[、，,]"
)
_SPOKEN_END = re.compile(
    r"(?:ました|ません|でした|でしょう|ましょう|ください|ます|です)(?:よね|[ねよか](?!ら))?+"
    r"(?![がしとのかけ]|って|でした|、)"
    rf"|(?<=[{JAPANESE}])(?=\s[{JAPANESE}])"
)
_LONGEST_UNPUNCTUATED = 200

# Abbreviations that never end a sentence, those that stand before a number, and the rest.
_TITLES = re.compile(
    r"Mrs?|Ms|Dr|Prof|St|Mt|Gen|Gov|Sen|Rep|Rev|Lt|Col|Sgt|Capt|Hon|Messrs|Pres|Supt|Adm|Maj"
    r"|(?i:e\.g|i\.e|cf|vs|viz)|v"
)
_BEFORE_NUMBER = re.compile(r"(?i:nos?|figs?|eqs?|vol|ver|sec|ch|art|pp?|tab|refs?|ca|tel|ext)")
_ABBREVIATIONS = re.compile(
    r"(?:[A-Za-z]{1,2}\.)+[A-Za-z]|[A-Z]|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|Calif|Fla"
    r"|(?i:etc|al|inc|ltd|co|corp|jr|sr|bros|dept|univ|ave|blvd|approx|est|resp|seq|ft|oz|lbs?)"
)
_SENTENCE_OPENER = re.compile(
    r"(?:The|This|That|These|Those|There|Then|They|Their|An?|I|It|Its|In|On|At|As|If|He|His|She"
    r"|Her|We|Our|You|My|But|And|So|Yet|However|When|While|What|Why|How|After|For|Some|Most|Many"
    r"|Each|All|No|To|By|With|Since|Although|Now|Later|Nobody|Everyone|Both|Please|Mrs?|Dr)"
    r"(?:[,'’]|\Z)"
)


def sentence_ends(text: str, start: int, end: int) -> list[int]:
    """The offsets at which the sentences of `text[start:end]` end; the last is `end`.

    A stop is taken at once and withdrawn if a bracket around it closes later, so an
    unbalanced bracket hides nothing.
    """
    ends = [start]
    opened: dict[str, list[int]] = {}
    run_end = start
    for match in _MARK.finditer(text, start, end):
        at, mark = match.start(), match.group()
        if mark in _OPENS:
            opened.setdefault(_OPENS[mark], []).append(at)
        elif mark in _CLOSES:
            stack = opened.get(_CLOSES[mark])
            if stack and at - (opening := stack.pop()) <= _LONGEST_QUOTE:
                _withdraw(text, ends, opening, at)
        elif at >= run_end:
            run_end = _match_end(_RUN, text, at, end)
            after = _match_end(_TAIL, text, run_end, end)
            if after > ends[-1] and _ends_here(text, ends[-1], at, run_end, after, end):
                ends.append(after)
    if ends[-1] < end:
        if end - ends[-1] > _LONGEST_UNPUNCTUATED and text.find("、", ends[-1], end) < 0:
            # A transcript without punctuation: polite endings and pauses stand in for stops.
            ends += [m.end() for m in _SPOKEN_END.finditer(text, ends[-1], end - 1)]
        ends.append(end)
    return ends[1:]


def _match_end(pattern: re.Pattern[str], text: str, start: int, end: int) -> int:
    match = pattern.match(text, start, end)
    return match.end() if match else start


def _withdraw(text: str, ends: list[int], opening: int, closing: int) -> None:
    """Drop the ends inside a pair of brackets; one just after it stays if the pair stands alone."""
    final = ends[-1]
    while ends[-1] > opening:
        ends.pop()
    if final > closing and (text[opening] in "「『｢" or not text[ends[-1] : opening].strip()):
        ends.append(final)


def _ends_here(text: str, start: int, at: int, run_end: int, after: int, end: int) -> bool:
    """Whether the stops `text[at:run_end]`, with their tail up to `after`, end the sentence."""
    if after == end:
        return True
    mark, before, following = text[at], text[at - 1 : at], text[after]
    if mark in "。｡．" and "ぁ" <= before <= "ゖ" and after == run_end:
        return True
    if _PARTICLE.match(text, after, end):
        return False
    if mark in "。｡":
        return True
    if mark in ".．":
        if at - start < 16 and _LABEL.fullmatch(text, start, at):
            return False
        if before.isdigit() and following.isdigit():
            return False
    wide_latin = mark == "．" and "！" <= before <= "ｚ" and before.isalpha()
    if is_japanese(mark) and not wide_latin:
        return True
    if is_japanese(before) and not wide_latin:
        # Not the dot of a file name or an ellipsis.
        extension = "a" <= following <= "z"
        return mark != "." or not (extension or run_end - at > 1)
    return _ends_latin(text, start, at, run_end, after, end)


def _ends_latin(text: str, start: int, at: int, run_end: int, after: int, end: int) -> bool:
    """The rules for a stop after Latin letters or digits."""
    following = unicodedata.normalize("NFKC", text[after])
    period = text[at:run_end] in ".．"
    if not following.isspace() and not (period and is_japanese(following)):
        return False  # inside a URL, a number, or a name such as Node.js or Yahoo!ニュース
    next_match = _NEXT.match(text, after, end)
    next_word = next_match.group(1) if next_match else ""
    word = _WORD_BEFORE.search(unicodedata.normalize("NFKC", text[max(start, at - 16) : at]))
    if period and word:
        if _TITLES.fullmatch(word.group()):
            return False
        if _BEFORE_NUMBER.fullmatch(word.group()) and next_word[:1].isdigit():
            return False
        if _ABBREVIATIONS.fullmatch(word.group()):
            return _SENTENCE_OPENER.match(next_word) is not None
    if next_word.islower() and next_word[0].isalpha():
        # Only in text that is typed without capitals, or tokenized with a space before stops.
        uncapitalised = text[start : start + 8].islower() or text[at - 1] == " "
        return uncapitalised and after == at + 1
    return True
