"""Names for the files in the zip. Only the extension comes from a sender."""

import re
import unicodedata
from functools import cache
from mimetypes import MimeTypes

from timecapsule.domain.content import Media, MediaKind

# What the book can show or play.
PICTURES = frozenset({"jpg", "jpeg", "jfif", "png", "gif", "webp", "avif", "bmp"})
VIDEOS = frozenset({"mp4", "m4v", "webm", "mov"})
SOUNDS = frozenset({"ogg", "oga", "opus", "mp3", "m4a", "aac", "wav", "flac"})
# Where a media type does not end in the file's extension.
_SUBTYPES = {"jpg": "jpeg", "jfif": "jpeg", "m4v": "mp4", "mov": "quicktime"}
_SUBTYPES |= {"oga": "ogg", "opus": "ogg", "mp3": "mpeg", "m4a": "mp4"}

_HARMLESS = "bin"
# What a browser or a system runs, installs or follows when it is opened.
_RUNNABLE_BY = {
    "a browser": "htm html shtm shtml ehtml xht xhtm xhtml mht mhtml webarchive svg svgz xml xsl xslt xbl "
    "xul rdf rss atom mml swf js mjs cjs crx xpi",
    "Windows": "exe com scr pif cpl dll ocx sys drv bat cmd hta htc chm hlp msc reg inf ins isp sct shb shs "
    "vb vbs vbe jse ws wsc wsf wsh ps1 ps1xml ps2 ps2xml psc1 psc2 psd1 psm1 msh msh1 msh2 mshxml "
    "msi msp mst msu msix msixbundle appx appxbundle appinstaller application appref-ms xbap gadget "
    "diagcab ppkg vsto wsb xll wll xla xlam ppa ppam ade adp mde accde iqy slk",
    "Windows, as a shortcut": "lnk url website scf rdp library-ms search-ms searchconnector-ms "
    "settingcontent-ms theme themepack deskthemepack",
    "macOS": "app command tool terminal workflow action scpt scptd applescript osax pkg mpkg prefpane "
    "webloc inetloc fileloc mobileconfig",
    "Linux or Android": "sh bash zsh ksh csh tcsh fish run elf appimage desktop deb rpm snap flatpak "
    "flatpakref apk apks xapk",
    "an installed interpreter": "jar jnlp py pyw pyc pyo pyz pyzw pl rb rbw php tcl ahk au3",
}
_RUNNABLE = frozenset(extension for group in _RUNNABLE_BY.values() for extension in group.split())
# These say nothing of what is inside, so the extension before them is kept too, as in .tar.gz.
_WRAPPERS = frozenset({"gz", "bz2", "xz", "zst", "lz", "lz4", "lzma", "br", "z", "gpg", "age"})
_EXTENSION = re.compile(r"\w[\w+-]{0,19}")

# Where Python's table has no answer in some versions, or gives a rare one.
_BY_TYPE = {
    "image/webp": "webp",
    "audio/ogg": "ogg",
    "audio/mp4": "m4a",
    "audio/x-m4a": "m4a",
    "audio/wav": "wav",
    "audio/x-wav": "wav",
    "audio/flac": "flac",
    "application/x-tgsticker": "tgs",
}
_BY_KIND = {
    MediaKind.PHOTO: "jpg",
    MediaKind.VIDEO: "mp4",
    MediaKind.ANIMATION: "mp4",
    MediaKind.VIDEO_NOTE: "mp4",
    MediaKind.VOICE: "ogg",
    MediaKind.AUDIO: "mp3",
    MediaKind.STICKER: "webp",
}


def file_name(capsule_id: str, number: int, media: Media) -> str:
    """The path of a capsule's `number`th file, such as media/k7m2qx-01.jpg."""
    return f"media/{capsule_id}-{number:02d}.{_extension(media)}"


def media_type(name: str) -> str:
    """Never the sender's own, which could make a browser run the file."""
    extension = name.rpartition(".")[2]
    for kind, extensions in (("image", PICTURES), ("audio", SOUNDS), ("video", VIDEOS)):
        if extension in extensions:
            return f"{kind}/{_SUBTYPES.get(extension, extension)}"
    return "application/octet-stream"


def _extension(media: Media) -> str:
    named, typed = _from_name(media.file_name or ""), _from_type(media.mime_type or "")
    # Telegram turns a GIF into a video and may leave its name. A song's title may hold a full stop.
    is_misnamed = media.kind is MediaKind.ANIMATION or (media.kind is MediaKind.AUDIO and len(named) > 4)
    extension = (typed or named) if is_misnamed else (named or typed)
    if extension in _RUNNABLE:
        return _HARMLESS
    return extension or _BY_KIND.get(media.kind, _HARMLESS)


def _from_name(name: str) -> str:
    # As a system may read it: in any case or width of letter, and without dots and spaces at its end.
    _, *suffixes = unicodedata.normalize("NFKC", name).upper().lower().rstrip(". ").rsplit(".", 2)
    if not suffixes or not _EXTENSION.fullmatch(suffixes[-1]):
        return ""
    inner, last = suffixes[0], suffixes[-1]
    keeps_both = last in _WRAPPERS and _EXTENSION.fullmatch(inner) and inner not in _RUNNABLE
    return ".".join(suffixes) if keeps_both else last


def _from_type(mime_type: str) -> str:
    mime_type = mime_type.partition(";")[0].strip().lower()
    extension = _BY_TYPE.get(mime_type) or _python_types().guess_extension(mime_type) or ""
    return "" if mime_type == "application/octet-stream" else extension.removeprefix(".")


@cache
def _python_types() -> MimeTypes:
    """Python's own table without the machine's, so that a file has the same name everywhere."""
    return MimeTypes()
