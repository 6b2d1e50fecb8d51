"""From a policy and a question to a rule. No scenario and no answer ever comes here."""
