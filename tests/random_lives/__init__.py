"""Six people use every action at every kind of table, at random, and the bot is killed at times.

`habits` lists the actions, `life` runs them, and `seats`, `rounds`, `outcomes` and `records` hold
what must stay true. Whatever a step says `is_offered` must be accepted.
"""
