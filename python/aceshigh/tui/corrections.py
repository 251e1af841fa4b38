"""A game with real cards, in which one card was typed for another."""

import re
from dataclasses import replace

import aceshigh as ah


def swapped(saved: ah.SavedGame, swap: dict[ah.Card, ah.Card]) -> ah.SavedGame:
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
        return ah.SavedGame(rules, mended(*typed), mended(*saved.moves), True, **whole)
    except ah.AcesHighError:
        # Those of a deal that is half typed are still in the game's stock.
        laid = mended(*(card for card in game.stock if card in typed))
        anew = ah.SavedGame(rules, "", (), True, mended(game.position), mended(*game.stock))
        can_deal = anew.game.is_legal("deal")
        return replace(anew, deal=laid) if can_deal else anew
