"""From a rule and a case to a decision. Answerers supply the facts, and logic the verdict."""
