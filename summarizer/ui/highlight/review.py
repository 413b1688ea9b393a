"""What the editor says of the words in it."""

from summarizer.budget import Budget
from summarizer.explain import draft as measures
from summarizer.explain.support import Checker, Claim
from summarizer.ui.highlight.data import HighlightClaim, HighlightReview
from summarizer.ui.i18n import language, t
from summarizer.ui.state.summaries import keywords
from summarizer.ui.state.text import Text

_MOST_CHECKED = 20_000  # characters


def review(text: Text, written: str, budget: Budget, check: bool) -> HighlightReview:
    """With `check`, each sentence is also checked against the source."""
    document = text.document

    def compute() -> HighlightReview:
        claims: list[Claim] = []
        if check:
            checker = text.memo.get("checker", None, lambda: Checker(document))
            claims = checker.check(written[:_MOST_CHECKED])
        unchecked = check and len(written) > _MOST_CHECKED
        phrases = [keyword.text for keyword in keywords(text)]
        return {
            "length": measures.length(written, document, budget),
            "covered": measures.covered(written, phrases, document.language),
            "claims": list(map(_shown, claims[:-1] if unchecked else claims)),
            "unchecked": unchecked,
        }

    return text.memo.get("review", (written, budget.measure, check, language()), compute)


def _shown(claim: Claim) -> HighlightClaim:
    parts: list[tuple[str, str | None]] = []
    done = 0
    for doubt in claim.doubts:
        parts += [(claim.text[done : doubt.start], None)]
        parts += [(claim.text[max(done, doubt.start) : doubt.end], doubt.kind)]
        done = max(done, doubt.end)
    warnings = [t(f"doubt_{doubt.kind}", words=doubt.text) for doubt in claim.doubts]
    return {
        "parts": [*parts, (claim.text[done:], None)],
        "end": claim.end,
        "support": [sentence.index for sentence in claim.support],
        "warnings": [*dict.fromkeys(warnings), *([] if claim.support else [t("doubt_support")])],
    }
