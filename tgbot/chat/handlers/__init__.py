"""An update comes in, and one call goes out. There are no rules here."""
