"""For tests of sound: the built page running the shipped Python but not the game, and a spy on Web Audio."""

from array import array
from base64 import b64decode
from contextlib import contextmanager

from tests.browser.harness.site import Site, starting_with
from tests.browser.harness.tab import WITHOUT_SERVICE_WORKERS, Tab

RATE = 44_100

SCRIPT = f"""
import base64

import js
from pyodide.code import eval_code_async
from pyodide.ffi import create_proxy

from game.app.sound.cues import Cue
from game.app.sound.tune import Tune
from game.app.sound.music import Playhead
from game.app.sound.music import endless_music
from game.browser.audio.mixer import Mixer
from game.browser.audio.speaker import Speaker

async def render(seconds, cues, music_seed, volumes):
    context = js.OfflineAudioContext.new(2, round(seconds * {RATE}), {RATE})
    mixer, tune = Mixer(context), Tune()
    async for _ in mixer.load():
        pass
    mixer.set_volumes(*volumes)
    for at, cue in cues:
        mixer.play(tune.notes(Cue(cue)), mixer.effects, at)
    if music_seed is not None:
        playhead = Playhead(endless_music(music_seed))
        for now in range(round(seconds)):
            mixer.play(playhead.due(now), mixer.music)
    sound = await context.startRendering()
    return " ".join(base64.b64encode(sound.getChannelData(side).to_bytes()).decode() for side in (0, 1))

js.python = create_proxy(lambda code: eval_code_async(code, globals()))
js.document.documentElement.setAttribute("data-ready", "")
"""

SPY = """(() => {
    const Live = AudioContext, { start } = AudioBufferSourceNode.prototype, { connect } = AudioNode.prototype;
    window.audio = {
        forget: () => Object.assign(audio, { contexts: [], notes: [], nodes: [], ended: 0, rooms: [] }),
        loaded: () => audio.rooms[0]?.buffer && audio.contexts[0].state === "running",
    };
    audio.forget();
    window.AudioContext = class extends Live {
        constructor() { super(); audio.contexts.push(this) }
        createConvolver() { audio.rooms.push(super.createConvolver()); return audio.rooms.at(-1) }
    };
    AudioNode.prototype.connect = function (output) {
        if (this.context instanceof Live) audio.nodes.push(new WeakRef(this));
        return connect.call(this, output);
    };
    AudioBufferSourceNode.prototype.start = function (at = 0) {
        if (this.context instanceof Live) {
            const ahead = at - this.context.currentTime;
            audio.notes.push({ seconds: this.buffer.duration, rate: this.playbackRate.value, ahead });
            this.onended = () => audio.ended++;
        }
        start.call(this, at);
    };
})()"""
"""Records live contexts and the notes started on them, in `window.audio`. The room is the last sample to load."""


class Studio(Tab):
    def python(self, code):
        """The value of the last expression."""
        return self.page.evaluate("async code => await python(code)", code)

    def render(self, seconds, cues=(), music_seed=None, volumes=(100, 100)):
        """The left and right channels of cues, given as (time, name), over music if it has a seed."""
        channels = self.python(f"await render({seconds}, {list(cues)}, {music_seed}, {volumes})")
        return [array("f", b64decode(channel)) for channel in channels.split()]


@contextmanager
def open_studio(chromium, site_files):
    site, context = Site(starting_with(site_files, SCRIPT)), chromium.new_context(reduced_motion="reduce")
    context.add_init_script(WITHOUT_SERVICE_WORKERS)
    try:
        studio = Studio(context, site)
        studio.page.goto(site.url)
        studio.wait_ready()
        yield studio
        assert not studio.problems()
    finally:
        context.close()
        site.stop()
