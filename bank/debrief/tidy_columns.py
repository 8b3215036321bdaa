"""What Survival's columns in the tidy data mean."""

from bank.pieces import ALL_COLOURS, ALL_PIECES
from survival.engine.tidy import Column

ROUNDS = (
    Column("jokers", "boolean", "The bank paid jokers, and not chips of a chosen colour."),
    Column("pooled_counts", "boolean", "The group's totals were shown from the start."),
    Column("queue_seconds", "integer", "The bank took this long for a trade. 0 is no queue."),
    Column("offer_board", "boolean", "People could make offers to everyone."),
    Column("open_hands", "boolean", "People could see each other's hands."),
    Column("real_chips", "boolean", "It was played with real chips and a banker, with no seats."),
    Column("rules", "string", "classic, a puzzle's name, or own- and a digest of the rulebook."),
    Column("deal_level", "string", "The deal that was asked for, such as easy, custom or fit."),
    Column("deal_chips", "integer", "The chips asked for, by colour in order.", numbered=True),
    Column("deal_pace", "number", "The seconds for each bank trade that the plan assumed."),
    Column("deal_budget_pace", "number", "For a fitted deal, a slow group's seconds a trade."),
    Column("deal_budget_thinking", "number", "For a fitted deal, its seconds of thinking."),
    Column("difficulty", "string", "The deal's level as it was dealt, or silos."),
    Column("survivors", "integer", "How many had a domino. Empty if nobody counted them."),
    Column("bank_exchanges", "integer", "The bank trades that stood."),
    Column("rule2_uses", "integer", "Those among them that took dominoes."),
    Column("undone_exchanges", "integer", "The bank trades that a rewind undid."),
    Column("fewest_exchanges", "integer", "The fewest that win the deal as dealt, if proven."),
    Column("rule1_ceiling", "integer", "How many it saves if nobody gives up a domino, if proven."),
    Column("promises_made", "integer", "The promises that stood. Empty with real chips."),
    Column("changed", "boolean", "People or chips came or went after the deal."),
    Column("exact", "boolean", "Every bank trade is known. A banker can miss one."),
    *(Column(f"dealt_{c}", "integer", f"The {c} chips in the first deal.") for c in ALL_COLOURS),
    *(Column(f"pool_{p}", "integer", f"The {p} pieces in play at the end.") for p in ALL_PIECES),
)

PLAYERS = (
    Column("survived", "boolean", "They were there at the end, with a domino."),
    Column("dominoes", "integer", "Their dominoes at the end."),
    Column("chips", "integer", "Their chips at the end, jokers included."),
    Column("trades", "integer", "The trades that they were part of and that stood."),
    Column("bank_exchanges", "integer", "Those among them that were with the bank."),
    Column("gifts", "integer", "Those in which they gave to another and got nothing."),
    Column("went_without", "boolean", "They gave up their last domino in a trade that stood."),
    Column("without_ms", "integer", "For how many milliseconds of play they then had none."),
    Column("got_one_back", "boolean", "Their last wait ended with a domino. Empty with no wait."),
    Column("promises_made", "integer", "How often they promised someone a domino."),
    Column("promises_kept", "integer", "How many of those they kept themselves."),
    Column("promises_received", "integer", "How often they were promised a domino."),
    Column("promises_made_good", "integer", "How many of those were made good, by anyone."),
    *(
        Column(
            f"hand_{piece}", "integer", f"Their {piece} pieces, which their transfers add up to."
        )
        for piece in ALL_PIECES
    ),
)
