from summarizer.messages import catalogue
from summarizer.ui.i18n import FOLDER
from summarizer.weight.learned import REASONS


def test_every_feature_that_can_be_a_reason_has_its_wording():
    assert {f"reason_{name}" for name in REASONS} <= catalogue(FOLDER).keys()
