"""Tables, with a document in each row."""
