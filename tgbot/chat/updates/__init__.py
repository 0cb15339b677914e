"""An update comes in: its order, its limits and its route."""
