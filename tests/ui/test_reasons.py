from summarizer.messages import catalogue
from summarizer.ui.i18n import FOLDER
from summarizer.weight.learned import coefficients


def test_every_feature_that_can_be_a_reason_has_its_wording():
    names = {name for name, coefficient in coefficients().items() if coefficient > 0}
    assert {f"reason_{name}" for name in names} <= catalogue(FOLDER).keys()
