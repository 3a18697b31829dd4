"""Looks ahead from what one seat may see: forecasts, trial boards and plans. No hidden card is turned up."""
