"""Czech wordings of numbers, dates, times and money, in digits and in words."""
