"""What the player types in a game with real cards."""

import re
from dataclasses import replace

import aceshigh as ah

from .session import DEAL, Refusal, Session


def enter(session: Session, text: str) -> None:
    """Play a typed move, deal typed cards, or swap two."""
    try:
        move = ah.Move(text)
    except ah.InputError:
        try:
            cards = ah.parse_cards(text.replace("=", " "))
        except ah.InputError as error:
            raise Refusal(f"{error}.") from None
        (_mend if "=" in text else _take)(session, cards)
    else:
        session.play(move)


def _take(session: Session, cards: tuple[ah.Card, ...]) -> None:
    """Takes all the cards or none."""
    for at, card in enumerate(cards):
        _check_in_deck(card, session.saved.rules)
        if card not in session.untyped or card in (*session.waiting, *cards[:at]):
            face = ah.card_face(card)
            raise Refusal(f"{face} was dealt already. If that was a slip, type {card}=CARD.")
    is_first = not session.waiting
    session.waiting += cards
    session.deal_on(at_once=is_first and session.game.is_legal(DEAL))


def _check_in_deck(card: ah.Card, rules: ah.Rules) -> None:
    if card not in ah.Deal.from_seed(0, rules.ranks):
        raise Refusal(f"{ah.card_face(card)} is not in this short deck.")


def _mend(session: Session, cards: tuple[ah.Card, ...]) -> None:
    if len(cards) != 2:
        raise Refusal("To mend a slip, type the wrong card and the right one, like 7h=7d.")
    for card in cards:
        _check_in_deck(card, session.saved.rules)
    if all(card in session.untyped and card not in session.waiting for card in cards):
        raise Refusal("Neither of those cards has been typed.")
    swap = dict([cards, cards[::-1]])
    try:
        session.advance(_swapped(session.saved, swap))
    except ah.InputError as error:
        raise Refusal(f"Then {error}.") from None
    session.waiting = tuple(swap.get(card, card) for card in session.waiting)


def _swapped(saved: ah.SavedGame, swap: dict[ah.Card, ah.Card]) -> ah.SavedGame:
    """The game with the cards of `swap` changed, everywhere.

    If its moves would then break the rules, it starts anew at the table as it stands.
    """

    def mended(*things: object) -> str:
        text = " ".join(map(str, things))
        return re.sub("[2-9TJQKA][CDHS]", lambda it: str(swap.get(ah.Card(it[0]), it[0])), text)

    rules, typed, game = saved.rules, ah.parse_cards(saved.deal), saved.game
    try:
        start = {"position": mended(saved.position), "unseen": mended(saved.unseen)}
        whole = {} if saved.position is None else start
        kept = ah.SavedGame(rules, mended(*typed), mended(*saved.moves), True, **whole)
        if len(kept.untyped) < len(game.stock):
            # A deal that is half typed must stay legal too.
            kept.game.play(DEAL)
        return kept
    except ah.AcesHighError:
        # Those of a deal that is half typed are still in the game's stock.
        laid = mended(*(card for card in game.stock if card in typed))
        anew = ah.SavedGame(rules, "", (), True, mended(game.position), mended(*game.stock))
        can_deal = anew.game.is_legal("deal")
        return replace(anew, deal=laid) if can_deal else anew
