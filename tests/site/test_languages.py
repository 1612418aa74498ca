"""The site in other languages, and with stand-ins for a device's voices."""

VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [
    { lang: "de-DE", voiceURI: "far", localService: false, default: true },
    { lang: "de_AT", voiceURI: "near", localService: true },
    { lang: "fr-FR", voiceURI: "far too", localService: false },
  ],
  speak(line) { if (line.text) said.push([line.text, line.voice.voiceURI, line.pitch]); },
  cancel() {},
} });
"""


def test_it_starts_in_the_browsers_language_and_keeps_a_choice_offline(device):
    phone = device(locale="uk-UA")
    tab = phone.open().started()
    assert tab.page.evaluate("document.documentElement.lang") == "uk"
    assert tab.page.locator("#cover a").text_content() == "Ліцензії"
    tab.page.evaluate("navigator.serviceWorker.ready")
    phone.set_offline(True)
    tab.press("Параметри", "简体中文")
    assert tab.value("app.settings.language.code") == "zh"
    tab.page.reload()
    tab.started().press("更多游戏", "开始")
    assert "轮到" in tab.page.title() and "轮到" in tab.spoken
    assert tab.page.evaluate("document.documentElement.lang") == "zh-CN"


def test_a_browser_that_is_too_old_is_told_so_in_the_links_language(device):
    page = device(script="delete window.WebAssembly").open("?play&lang=es").page
    assert "navegador" in page.locator("#too_old").inner_text()


def test_only_a_local_voice_reads_aloud(device):
    tab = device(script=VOICES).open("?lang=de").started().until("app.voice.name")
    assert not tab.page.evaluate("said")
    tab.press("Lernen", "Lies mir vor", "Spielen")
    said = tab.page.evaluate("said")
    assert {it[1] for it in said} == {"near"} and "Pip" in said[-1][0] and said[-1][2] > said[0][2]
    assert tab.control("Vorlesen").count()
    tab.press("Menü", "Optionen", "Français")
    assert not tab.value("app.front.speaker_button is not None")
