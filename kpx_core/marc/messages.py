"""What can be wrong with a file of records, or with one record."""

from kpx_core.errors import Message


class MarcFault(Message):
    UNIMARC = "{path} holds UNIMARC records, and KPX works with MARC 21. Export them from the catalogue as MARC 21."
    HOLDINGS = "{path} holds holdings records, which take no subjects. Export the bibliographic records instead."
    AUTHORITIES = "{path} holds authority records, which describe no works. Load it as a vocabulary."
    BAD_XML = "{path} is not well-formed XML at line {line}. Export the records from the catalogue again."
    DAMAGED = "Record {number} of {path} is damaged. It was copied as it is, without new terms."
    UNKNOWN_ENCODING = (
        "Record {number} of {path} is neither UTF-8 nor MARC-8. It was copied as it is, without new terms."
    )
