"""What is reviewed: phrases, headings and details."""
