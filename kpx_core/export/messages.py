"""What an export has to say."""

from kpx_core.errors import Message


class ExportStage(Message):
    WRITING = "Exporting"
    READING_RECORDS = "Reading the records"
    MATCHING = "Matching documents to records"
    ADDING = "Adding terms to the records"


class ExportFault(Message):
    """Stops the export, and nothing is written."""

    UNKNOWN_FORMAT = "The name {path} does not say which format to write. End it with one of: {suffixes}"
    RECORDS_NEED_MARC = "Terms can be added to records only in MARC. End the name {path} with .mrc, .marcxml or .xml."
    SAME_TABLE_FORMAT = "A table comes back in its own format. Give {path} the same extension as the table."
    NOTHING = "Nothing has been accepted yet, so {path} was left as it is."
    IS_CATALOGUE = (
        "{path} holds catalogue records, which new ones would replace. Choose another name for the result, "
        "or add the terms to those records."
    )
    FOLDER_TAKEN = "{path} already exists. Several documents need a new folder for their .key files."
    IS_GOLD = "{path} holds the gold phrases of {document}. Choose another name for the result."
    NO_RECORDS = "{path} holds no MARC 21 records. Export them from the catalogue as binary MARC or MARCXML."
    ALL_DAMAGED = (
        "Every record of {path} is damaged, as happens when a text editor saves a MARC file. "
        "Export them from the catalogue again."
    )
    NOT_FOR_XML = (
        "Record {number} of {path} is damaged or in an unknown encoding, and cannot be turned into XML. "
        "Export to a .mrc file, which keeps it as it is."
    )
    NOT_FOR_BINARY = (
        "Record {number} of {path} is damaged or too long for binary MARC. "
        "Export to a .marcxml file, which keeps it as it is."
    )


class ExportProblem(Message):
    """Concerns one document or record, while the rest is exported."""

    NO_MATCH = "{document} matches no control number (001) or file name (856) in {path}, so its terms were not added."
    NO_ROW = "{document} matches no row of {path}, so its terms were not added."
    OTHER_TITLE = (
        "{document} has the control number of record {number} of {path}, but another title, "
        "so its terms were not added."
    )
    MANY_RECORDS = "{document} matches several records of {path} ({numbers}), so its terms were not added."
    MANY_DOCUMENTS = (
        "{document} and another document of the same name both match record {number} of {path}, "
        "so its terms were not added."
    )
    TOO_LONG = (
        "The record for {document} would be too long for binary MARC. Terms left out: {count}. "
        "Export to a .marcxml file to keep them all."
    )
