"""The local application: the site and the desk, with the engine and the umpire's disk behind them."""
