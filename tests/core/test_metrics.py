"""The figures of a confusion matrix against scikit-learn's."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from sklearn import metrics

from kpx_core.base.metrics import Confusion

LABELS = st.sampled_from(["أدب", "علوم", "رياضة", "b"])


@pytest.mark.filterwarnings("ignore::UserWarning")
@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(LABELS, LABELS), min_size=1, max_size=30))
@example([("b", "b")] * 3)
@example([("b", "أدب")] * 3)
@example([("b", "b"), ("أدب", "b")])
def test_figures_agree_with_scikit_learn(pairs):
    truth, predicted = zip(*pairs, strict=True)
    ours = Confusion.of(truth, predicted)
    assert ours.counts.tolist() == metrics.confusion_matrix(truth, predicted).tolist()
    assert ours.accuracy == pytest.approx(metrics.accuracy_score(truth, predicted))
    assert ours.mcc == pytest.approx(metrics.matthews_corrcoef(truth, predicted))
    theirs = metrics.precision_recall_fscore_support(truth, predicted, zero_division=0)
    for name, values in zip(("precision", "recall", "f1", "support"), theirs, strict=True):
        assert getattr(ours, name) == pytest.approx(values)
        assert [getattr(each, name) for each in ours.by_class()] == pytest.approx(values)
    first = ours.by_class()[0]
    is_first = [[each == first.label for each in side] for side in (truth, predicted)]
    assert first.mcc == pytest.approx(metrics.matthews_corrcoef(*is_first))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("empty", [Confusion.of([], []), Confusion.binary(0, 0, 0, 0)])
def test_an_empty_matrix_scores_zero(empty):
    assert (empty.accuracy, empty.mcc, empty.precision.sum(), empty.recall.sum(), empty.f1.sum()) == (0, 0, 0, 0, 0)


def test_huge_counts_do_not_overflow():
    counts = (3 * 10**8, 7 * 10**8, 9 * 10**8, 10**12)
    expected = metrics.matthews_corrcoef([1, 0, 1, 0], [1, 1, 0, 0], sample_weight=[float(each) for each in counts])
    assert Confusion.binary(*counts).mcc == pytest.approx(expected)
