from game.app.screens.notice_texts import NoticeTexts


def test_moving_on_drops_what_was_seen_but_not_what_that_step_has_to_say():
    texts = NoticeTexts()
    texts.tell("Copied.", now=0)
    texts.warn("Too many mines.")
    texts.mark_drawn()
    texts.warn("An old game was dropped.")
    texts.drop_stale(0)
    assert (texts.warnings, texts.news) == ("An old game was dropped.", "")


def test_a_warning_that_must_be_read_outlasts_moving_on_for_its_time():
    texts = NoticeTexts()
    texts.warn("Nothing can be saved.", kept_until=3000)
    texts.warn("Too many mines.")
    texts.tell("Game given up.", now=10)
    assert texts.warnings == "Nothing can be saved."
    texts.mark_drawn()
    assert [texts.drop_stale(now) or texts.warnings for now in (2999, 3000)] == ["Nothing can be saved.", ""]


def test_the_last_three_warnings_show_and_a_repeat_counts_once():
    texts = NoticeTexts()
    for words in "abcdc":
        texts.warn(words)
    assert texts.warnings == "b\nd\nc"
