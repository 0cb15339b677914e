### The ways into the live table.

button-open-table = Ver a mesa
