"""The terminal game, driven headless by keys and clicks."""

import asyncio
import functools
import threading
from dataclasses import replace

import pytest
from textual import events

import aceshigh as ah
from aceshigh.tui import coach, game_screen, saves
from aceshigh.tui.app import PlayApp
from aceshigh.tui.dealer import Dealer
from aceshigh.tui.session import Session

pytestmark = pytest.mark.usefixtures("saves_folder")

TWO_GAPS = "deal deal x8D deal x2D deal deal"


def headless(test):
    @functools.wraps(test)
    def run(**fixtures):
        asyncio.run(test(**fixtures))

    return run


def start(rules="aces-high", deal=7, moves="", real_deck=False):
    saved = ah.SavedGame(rules, deal, moves, real_deck)
    dealer = Dealer(saved.rules, real_deck=real_deck)
    return PlayApp(Session(saved), dealer, saves.SaveFile()).run_test(size=(80, 24))


async def screen(pilot):
    """The text on the screen, once all thinking is done."""
    await pilot.pause()
    while any(not worker.is_finished for worker in pilot.app.workers):
        await pilot.pause(0.01)
    return await glance(pilot)


async def glance(pilot):
    await pilot.pause()
    return "\n".join(strip.text for strip in pilot.app.screen._compositor.render_strips())


async def spot(pilot, words):
    """Where on the screen these words first stand."""
    lines = (await glance(pilot)).splitlines()
    return next((line.index(words), y) for y, line in enumerate(lines) if words in line)


def game_of(pilot):
    return pilot.app.table.session.game


def played(pilot):
    return " ".join(map(str, game_of(pilot).moves))


def columns_to_press(game, move):
    """A discard is its card's column, and a fill is the gap and then the card."""
    source = game.position.tops.index(move.card)
    return [source] if move.kind == "discard" else [move.column, source]


def piles_to_press(game, moves):
    """The columns that play these moves, with None for the stock."""
    for move in moves:
        yield from [None] if move.kind == "deal" else columns_to_press(game, move)
        game.play(move)


async def type_ahead(pilot, keys):
    """Send keys without waiting for each, as a fast typist does."""
    for key in keys:
        pilot.app.post_message(events.Key(key, None))
    await pilot.pause()


async def type_line(pilot, text):
    for letter in text:
        pilot.app.post_message(events.Key("space" if letter == " " else letter, letter))
    await pilot.press("enter")


@headless
async def test_a_whole_game_is_won_by_keys():
    piles = piles_to_press(ah.Game(7), ah.solve(7).moves)
    async with start() as pilot:
        await type_ahead(pilot, ["d" if pile is None else str(pile + 1) for pile in piles])
        shown = await screen(pilot)
        assert "You won!" in shown
        assert "Stock 0   Left 0" in shown
        await pilot.press("v")
        assert "you won it" in await screen(pilot)
    assert ah.SavedGame.read(saves.latest()).game.won


@headless
async def test_a_whole_game_is_won_by_mouse():
    (found,) = ah.find_deals(1, "aces-up")
    async with start("aces-up", found.seed) as pilot:
        places = {None: (await spot(pilot, "░"))[0]}
        places |= {column: (await spot(pilot, f" {column + 1}    "))[0] for column in range(4)}
        for pile in piles_to_press(ah.Game(found.seed, "aces-up"), found.moves):
            for event in events.MouseDown, events.MouseUp:
                pilot.app.post_message(event(None, places[pile], 3, 0, 0, 1, False, False, False))
        assert "You won!" in await screen(pilot)


@headless
async def test_dragging_a_card_and_clicking_a_key():
    async with start(moves=TWO_GAPS) as pilot:
        await pilot.mouse_down(offset=await spot(pilot, "3♣"))
        await pilot.mouse_up(offset=await spot(pilot, "╎"))
        await pilot.pause()
        assert played(pilot) == f"{TWO_GAPS} 3C-3"
        await pilot.click(offset=await spot(pilot, "undo"))
        assert played(pilot) == TWO_GAPS


@headless
async def test_a_stack_is_moved_by_key_and_by_mouse():
    saved = ah.SavedGame("fortunes", "2C", position="AC 8C 5S / AD / _ / AS AH")
    app = PlayApp(Session(saved), Dealer(saved.rules), saves.SaveFile())
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("1", "1")
        shown = await screen(pilot)
        assert "Choose the gap for 8♣ and all on it. Press 1 again for one card more." in shown
        assert ("╔8♣" in shown, "╔A♣" in shown) == (True, False)
        await pilot.press("3")
        assert played(pilot) == "8C-3"
        await pilot.press("u")
        await pilot.mouse_down(offset=await spot(pilot, "A♠"))
        await pilot.mouse_up(offset=await spot(pilot, "╎"))
        await pilot.pause()
        assert played(pilot) == "AS-3"
        for words in "8♣", "╎":
            await pilot.click(offset=await spot(pilot, words))
        await pilot.pause()
        assert played(pilot) == "AS-3 8C-4"


@headless
async def test_undo_redo_restart_and_a_refusal():
    async with start(moves=TWO_GAPS) as pilot:
        await pilot.press("space")
        assert "Can't deal: 3♣ must be discarded first." in await screen(pilot)
        await pilot.press("1")
        assert "Choose the gap for K♣." in await screen(pilot)
        await pilot.press("escape", "2", "u", "u")
        assert "3♣" not in await screen(pilot)
        await pilot.press("r", "r")
        assert played(pilot) == f"{TWO_GAPS} x3C"
        await pilot.press("s")
        assert "Stock 51   Left 48" in await screen(pilot)


@headless
async def test_play_on_stops_at_a_real_choice(monkeypatch):
    monkeypatch.setattr(game_screen.GameScreen, "PACE", 0)
    async with start() as pilot:
        await pilot.press("a")
        await screen(pilot)
        assert played(pilot) == "deal deal x8D deal x2D deal"
        await pilot.press("enter")
        assert "There is a real choice to make here." in await screen(pilot)


@headless
async def test_a_loss_is_announced_only_when_no_useful_move_remains():
    *moves, last = ah.solve(7, "aces-up").moves
    async with start("aces-up", moves=moves) as pilot:
        assert "The stock is empty, but play goes on." in await screen(pilot)
        await pilot.press(*(str(n + 1) for n in columns_to_press(game_of(pilot), last)))
        assert "no useful move remains, with 4 cards left.  v review" in await screen(pilot)
        await pilot.press("v")
        assert "This deal could not be won" in await screen(pilot)


@headless
async def test_the_review_leads_back_to_the_losing_move():
    async with start(ah.Rules(ranks=2), 24, "deal deal deal xKC deal deal deal deal xKH") as pilot:
        await pilot.press("v")
        assert "could be won until move 7: deal." in await screen(pilot)
        await pilot.press("b", "p")
        assert "This position can still be won." in await screen(pilot)
        assert len(game_of(pilot).moves) == 6


@headless
async def test_the_hint_and_the_peek_are_told_apart_and_can_be_followed():
    async with start(ah.Rules(ranks=2), 21, "deal deal deal xKH deal deal") as pilot:
        await pilot.press("h")
        shown = await screen(pilot)
        assert all(words in shown for words in ("Fair hint", "stock unseen", "% (exact)"))
        best = ah.hint(game_of(pilot)).options[0].moves
        await pilot.press(*"f" * len(best))
        assert tuple(game_of(pilot).moves[6:]) == best
        await pilot.press("s", "p")
        shown = await screen(pilot)
        assert all(words in shown for words in ("Peek", "sees the stock", "can still be won"))
        assert "Fair hint" not in shown
        await pilot.press("p")
        assert "Peek" not in await screen(pilot)


@headless
async def test_play_goes_on_while_the_coach_thinks_and_stale_advice_is_dropped(monkeypatch):
    release, peek = threading.Event(), coach.PEEK

    def slowly(game):
        assert release.wait(30)
        return replace(peek.advise(game), verdict=f"After {len(game.moves)} moves")

    monkeypatch.setitem(coach.COACHES, "peek", replace(peek, advise=slowly))
    async with start() as pilot:
        await pilot.press("p", "d", "d")
        shown = await glance(pilot)
        release.set()
        assert "Thinking..." in shown
        assert "8♦" in shown
        assert "After 2 moves" in await screen(pilot)


def hold_back(monkeypatch, name):
    """Keeps a coach thinking until the event that this returns is set."""
    release, quick = threading.Event(), coach.COACHES[name]

    def slowly(game):
        assert release.wait(30)
        return quick.advise(game)

    slow = replace(quick, advise=slowly)
    monkeypatch.setitem(coach.COACHES, name, slow)
    for module in coach, game_screen:
        monkeypatch.setattr(module, name.upper(), slow, raising=False)
    return release


@pytest.mark.parametrize("keys", ["hfffffffff", "hfffuffsfafd", "pfffffhffufu", "hffhfdhf"])
@headless
async def test_quick_keys_do_what_slow_ones_do(monkeypatch, keys):
    monkeypatch.setattr(game_screen.GameScreen, "PACE", 0)
    async with start(ah.Rules(ranks=4), 3) as pilot:
        for key in keys:
            await pilot.press(key)
            await screen(pilot)
        expected = played(pilot)
    release = hold_back(monkeypatch, "hint" if keys[0] == "h" else "peek")
    async with start(ah.Rules(ranks=4), 3) as pilot:
        await type_ahead(pilot, keys)
        assert "Thinking..." in await glance(pilot)
        assert played(pilot) == ""
        release.set()
        await screen(pilot)
        assert played(pilot) == expected != ""


@headless
async def test_typed_cards_wait_for_the_hints_moves(monkeypatch):
    release = hold_back(monkeypatch, "hint")
    async with start(ah.Rules.preset("pysol", ranks=3), "KD AD AS AC", real_deck=True) as pilot:
        for line in "", "qh qs qc qd":
            await type_line(pilot, line)
        release.set()
        await screen(pilot)
        assert played(pilot) == "xKD deal"


@headless
async def test_keys_after_a_new_game_are_for_that_game():
    async with start() as pilot:
        await type_ahead(pilot, "nd")
        await screen(pilot)
        assert played(pilot) == "deal"
        assert pilot.app.table.session.saved.deal != "7"


@pytest.mark.parametrize("rules", ah.PRESETS)
@headless
async def test_every_preset_fits_the_screen(rules):
    async with start(rules) as pilot:
        shown = await screen(pilot)
        assert shown.startswith(f" {rules} · deal 7")
        assert all(
            ah.card_face(card) in shown for cards in game_of(pilot).columns for card in cards
        )
        assert "q quit" in shown.splitlines()[-1]


@headless
async def test_resizing():
    async with start("open", 3) as pilot:
        await pilot.press("p")
        before = await screen(pilot)
        await pilot.resize_terminal(50, 14)
        shown = await screen(pilot)
        assert all(ah.card_face(card) in shown for card in game_of(pilot).position.tops)
        assert "Peek: This position cannot be won." in shown
        for size in (1, 1), (200, 60), (80, 24):
            await pilot.resize_terminal(*size)
        assert await screen(pilot) == before


def colours_of(pilot, words):
    segments = (part for strip in pilot.app.screen._compositor.render_strips() for part in strip)
    return {part.style.color for part in segments if words in part.text and part.style}


@headless
async def test_suits_are_red_and_black(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    async with start("aces-up") as pilot:
        (red,), (black,) = colours_of(pilot, "♦"), colours_of(pilot, "♠")
        assert red.triplet.red > 150 > 50 > max(*red.triplet[1:], *black.triplet)


@headless
async def test_no_color_draws_the_red_suits_hollow(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with start("aces-up") as pilot:
        assert "9♢" in await screen(pilot)
        assert {colour.name for colour in colours_of(pilot, "")} == {"default"}


@headless
async def test_a_new_game_leaves_the_old_one_saved(saves_folder):
    async with start() as pilot:
        await pilot.press("d", "p", "n")
        assert "Peek" not in await screen(pilot)
        await pilot.press("d")
    old, new = map(ah.SavedGame.read, sorted(saves_folder.iterdir()))
    assert (old.deal, old.moves) == ("7", new.moves)
    assert new.deal != "7"


@headless
async def test_a_failed_save_is_shown_and_play_goes_on(saves_folder):
    saves_folder.parent.write_text("not a folder")
    async with start() as pilot:
        await pilot.press("d")
        assert "The game could not be saved" in await screen(pilot)
        assert played(pilot) == "deal"


@headless
async def test_a_real_deck_is_typed_corrected_and_advised():
    async with start("aces-up", "", real_deck=True) as pilot:
        assert "Type the card that you deal to column 1." in await screen(pilot)
        await type_line(pilot, "9d 7s 8d qh")
        assert "Q♥" in await screen(pilot)
        await pilot.click(offset=await spot(pilot, "Unseen"))
        await type_line(pilot, "u")
        await type_line(pilot, "9d")
        assert "9♦ was dealt already" in await screen(pilot)
        await type_line(pilot, "2d")
        shown = await screen(pilot)
        assert all(
            words in shown for words in ("Fair hint", "♦ ·34567··10JQKA", "♥ 2345678910JQKA")
        )
        await pilot.press("enter")
        assert str(game_of(pilot).position) == "9D / 7S / _ / _"
        await type_line(pilot, "p")
        assert "Only you can peek" in await screen(pilot)
        await type_line(pilot, "v")
        assert "until the whole deck has been dealt" in await screen(pilot)
        await pilot.press("escape")
        await type_line(pilot, "q")
        assert pilot.app.return_code == 0
    assert ah.SavedGame.read(saves.latest()).deal == "9D 7S 8D 2D"


def start_at(position, stock=""):
    saved = ah.SavedGame("aces-high", stock, position=position)
    return PlayApp(Session(saved), Dealer(saved.rules), saves.SaveFile()).run_test(size=(80, 24))


@headless
async def test_the_peek_marks_the_moves_that_keep_the_win_as_its_line_is_followed():
    async with start_at("KS AC / _ / KD AD / AH AS") as pilot:
        await pilot.press("p")
        shown = await screen(pilot)
        marks = "wins  move A♣ to 2", "wins  move A♦ to 2", "loses move A♠ to 2"
        assert all(mark in shown for mark in marks), shown
        await pilot.press("f")
        assert "wins discard K" in await screen(pilot)


@headless
async def test_following_after_the_end_keeps_the_result_on_the_screen():
    async with start_at("AC / AD / AH / AS") as pilot:
        for keys in "f", "pf":
            await pilot.press(*keys)
            assert "You won!" in await screen(pilot)
