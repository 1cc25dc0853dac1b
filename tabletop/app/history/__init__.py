"""The screens for past games and the people who played them. Each loads on first use."""
