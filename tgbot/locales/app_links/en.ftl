### The ways into the live table.

button-open-table = Open table
