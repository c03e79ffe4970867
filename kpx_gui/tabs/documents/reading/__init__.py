"""The open document's text, pages and outline."""
