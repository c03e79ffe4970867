"""One text in the formats of scholars, catalogues and subtitles."""

import base64

from pymarc import Field, Record, Subfield, record_to_xml

from tests.core.readers.samples import FIRST, HEADING, SECOND, html

AUTHOR = "ابن العوام"


def marc_record(leader="00000nam a2200000 a 4500"):
    def field(tag, **subfields):
        return Field(tag, ["0", "0"], [Subfield(code, value) for code, value in subfields.items()])

    fields = [field("100", a=f"{AUTHOR}،"), field("245", a=f"{HEADING} /"), field("520", a=FIRST)]
    return Record(leader=leader, fields=[Field("001", data="b1"), *fields])


def records():
    """Each is one work, with its title, author and summary."""
    dublin_core = (
        f"<dc:title>{HEADING}</dc:title><dc:creator>{AUTHOR}</dc:creator><dc:description>{FIRST}</dc:description>"
    )
    mods = f"<titleInfo><title>{HEADING}</title></titleInfo><name><namePart>{AUTHOR}</namePart></name>"
    mods += f"<abstract>{FIRST}</abstract>"
    texts = {
        ".mrk": str(marc_record()),
        ".ris": f"TY  - BOOK\nTI  - {HEADING}\nAU  - {AUTHOR}\nAB  - {FIRST}\nER  - \n",
        ".bib": f"@book{{b1,\n title = {{{HEADING}}},\n author = {{{AUTHOR}}},\n abstract = {{{FIRST}}}\n}}\n",
        ".dc.xml": '<oai_dc:dc xmlns:oai_dc="http://www.openarchives.org/OAI/2.0/oai_dc/" '
        f'xmlns:dc="http://purl.org/dc/elements/1.1/">{dublin_core}</oai_dc:dc>',
        ".mods.xml": f'<mods xmlns="http://www.loc.gov/mods/v3">{mods}</mods>',
    }
    made = {".mrc": marc_record().as_marc(), ".marcxml": record_to_xml(marc_record(), namespace=True)}
    return made | {suffix: text.encode() for suffix, text in texts.items()}


def works():
    """Each holds `FIRST` and `SECOND`."""
    paragraphs = f"<p>{FIRST}</p><p>{SECOND}</p>"
    page = base64.encodebytes(html(f"{FIRST}\n{SECOND}").encode()).decode()
    texts = {
        ".tei.xml": f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body><div>{paragraphs}</div></body></text></TEI>',
        ".jats.xml": f"<article><front/><body><sec>{paragraphs}</sec></body></article>",
        ".srt": f"1\n00:00:01,000 --> 00:00:04,000\n{FIRST}\n\n2\n00:00:05,000 --> 00:00:08,000\n{SECOND}\n",
        ".mARkdown": f"######OpenITI#\n#META# 000.Sort :: x\n#META#Header#End#\n# {FIRST} PageV01P001\n# {SECOND}\n",
        ".mhtml": 'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"\n\n--b\n'
        f"Content-Type: text/html; charset=utf-8\nContent-Transfer-Encoding: base64\n\n{page}\n--b--\n",
    }
    return {suffix: text.encode() for suffix, text in texts.items()}
