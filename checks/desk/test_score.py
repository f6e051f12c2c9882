"""Score a hand. The figures are worked out from the rules."""

from playwright.sync_api import expect

NAMES = ("South", "West", "North", "East")


def scores(tab, *points):
    expect(tab.page.locator(".headline b")).to_have_text(list(points))


def hearts_with_one(tab):
    tab.choose("Hearts")
    tab.choose("With")
    tab.field("Declarer's points").fill("70")


def spades_hand(tab, bids, tricks):
    for name, bid, won in zip(NAMES, bids, tricks, strict=True):
        tab.field(f"{name}'s bid").select_option(str(bid))
        tab.field(f"{name}'s tricks").fill(str(won))


def test_a_skat_game_with_its_bid_and_an_early_end(any_width):
    tab = any_width.open("score")
    tab.shows("Still needed: Game declared", ".headline")
    tab.choose("Hearts")
    tab.shows("Still needed: Matadors", ".headline")
    hearts_with_one(tab)
    scores(tab, "+20")
    tab.field("Bid").fill("27")
    scores(tab, "\N{MINUS SIGN}60")
    expect(tab.page.locator(".headline")).to_be_in_viewport()
    tab.shows("With 1, game 2, times hearts 10: 20. Overbid at 27: 30. Lost: -60.", ".working")
    # Defenders who give up in Schneider give him the level that his bid needs (ISkO 4.1.5).
    tab.field("Declarer's points").fill("45")
    tab.press(*["One more: Declarer's tricks"] * 3)
    tab.unfold("An early end")
    tab.choose("Defenders")
    tab.field("Defenders' points").fill("28")
    tab.field("Defenders' tricks").fill("2")
    scores(tab, "+30")
    tab.is_fit_for_all()
    tab.press("Clear")
    tab.shows("Still needed: Game declared", ".headline")


def test_a_spades_hand_with_its_bags(any_width):
    tab = any_width.open("score")
    tab.choose("Spades", "Card game")
    tab.field("South's bid").select_option("4")
    tab.shows("Still needed: West's bid, North's bid, and East's bid", ".headline")
    spades_hand(tab, [4, "nil", 3, 5], [5, 0, 3, 5])
    scores(tab, "+71", "+150")
    tab.unfold("Before this hand")
    tab.field("South and North: bags").fill("9")
    scores(tab, "\N{MINUS SIGN}29", "+150")
    tab.is_fit_for_all()


def test_a_ramsch_needs_its_rule(tab):
    tab.open("score").choose("Ramsch")
    tab.shows("these rules pass the deal in", ".headline")
    tab.field("Preset").select_option("pub")
    for seat, points, tricks in [("Forehand", 69, 5), ("Middlehand", 40, 3), ("Rearhand", 11, 2)]:
        tab.field(f"{seat}'s points").fill(str(points))
        tab.field(f"{seat}'s tricks").fill(str(tricks))
    scores(tab, "\N{MINUS SIGN}69", "0", "0")


def test_the_rules_say_how_many_sit_at_the_table(tab):
    tab.open("score").choose("Spades", "Card game")
    tab.field("Preset").select_option("cutthroat")
    expect(tab.field("North's bid")).to_have_count(0)
    for name, bid, won in [("South", 5, 6), ("West", 6, 6), ("East", 6, 5)]:
        tab.field(f"{name}'s bid").select_option(str(bid))
        tab.field(f"{name}'s tricks").fill(str(won))
    scores(tab, "+51", "+60", "\N{MINUS SIGN}60")


def test_a_refusal_stands_beside_its_cause_and_what_was_entered_stays(tab):
    hearts_with_one(tab.open("score"))
    tab.field("Bid").fill("19")
    tab.shows("19", ".field:has-text('Bid') .refusal")
    scores(tab)
    with tab.failing("400"):
        tab.field("Bid").fill("<b>")
        tab.shows('"<b>"', ".field:has-text('Bid') .refusal")
    expect(tab.field("Declarer's points")).to_have_value("70")
    tab.choose("Spades", "Card game")
    spades_hand(tab, [3, 3, 3, 3], [3, 3, 3, 3])
    tab.shows("add up to 12", "fieldset:has-text('South\\'s tricks') > .refusal")


def test_a_late_reply_does_not_replace_a_newer_one(tab):
    # The reply about 70 points is read whole, and handed over only after the next.
    tab.page.add_init_script("""
      const fetched = window.fetch;
      window.fetch = async (url, options) => {
        const response = await fetched(url, { ...options, signal: undefined });
        if (!String(options?.body).includes('"card_points":70')) return response;
        const late = new Response(await response.blob());
        return new Promise((resolve) => { window.release = () => resolve(late); });
      };""")
    hearts_with_one(tab.open("score"))
    tab.page.wait_for_function("() => 'release' in window")
    tab.field("Declarer's points").fill("95")
    scores(tab, "+30")
    tab.page.evaluate("() => { release(); return new Promise((done) => setTimeout(done, 300)); }")
    scores(tab, "+30")


def test_a_lost_connection_hides_the_old_score_and_can_be_tried_again(tab):
    hearts_with_one(tab.open("score"))
    scores(tab, "+20")
    with tab.failing("ERR_INTERNET_DISCONNECTED"):
        tab.page.context.set_offline(True)
        tab.field("Hand").check()
        tab.shows("The service cannot be reached.", ".headline")
        scores(tab)
    tab.page.context.set_offline(False)
    tab.press("Try again")
    scores(tab, "+30")
