"""What reading a vocabulary has to say."""

from kpx_core.errors import Message


class VocabularyStage(Message):
    READING = "Reading the vocabulary"
    INDEXING = "Preparing the vocabulary"


class VocabularyFault(Message):
    UNKNOWN_FORMAT = "{path} is not a kind of vocabulary that KPX reads. Use a file that ends in one of: {suffixes}"
    TOO_LARGE = "{path} is larger than {megabytes} MB, which is the limit for a vocabulary of its kind."
    BAD_SYNTAX = "{path} is not valid {syntax}. The fault is at line {line}."
    BAD_FILE = "{path} is not valid {syntax}."
    BAD_ENCODING = "{path} is not in the encoding that its format calls for. Save it as UTF-8."
    LARGE_ENTITY = "{path} defines an XML entity that is too large to expand."
    NO_CONCEPTS = "{path} holds no SKOS concepts with labels."
    NO_TERMS = "{path} holds no terms."
    WHICH_COLUMN = "{path} has several columns of text. Put the heading “term” above the one that holds the terms."
    LONG_TERM = "Line {line} of {path} is too long to be a term. Put one term on each line."
    OPEN_QUOTE = "Line {line} of {path} has a stray quotation mark. Mend the line, or save the table again."
    EXTRA_CELLS = "Line {line} of {path} has more cells than the header. Put quotation marks around the term."
    DAMAGED = "The project's vocabulary is damaged. Load it again from its file."
    NEWER = "The project's vocabulary was saved by a newer version of KPX. Update KPX to use it."
