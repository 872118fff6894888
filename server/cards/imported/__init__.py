"""Card data from Scryfall and MTGJSON: reading it, keeping it in the data folder, and looking it up."""
