"""Chess facts as sentences, in the language being spoken."""
