"""What all games share, with no Qt: descriptions, matches, records and messages."""
