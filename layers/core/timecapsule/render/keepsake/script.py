"""The keepsake's only script. The HTML that it inserts was escaped when the file was made."""

SCRIPT = """
const $ = id => document.getElementById(id);
const ascii = text => new TextEncoder().encode(text);
const sha256 = text => crypto.subtle.digest("SHA-256", ascii(text));
const aes = raw => crypto.subtle.importKey("raw", raw, "AES-GCM", false, ["decrypt"]);
const part = name => document.querySelector(`[data-part="${name}"]`).textContent;
const loaded = new Promise(done => addEventListener("DOMContentLoaded", done));
const damaged = () => { $("damaged").hidden = false; };

async function decrypt(key, name) {
  const text = atob(part(name)), data = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) data[at] = text.charCodeAt(at);
  const how = {name: "AES-GCM", iv: data.subarray(0, 12), additionalData: ascii(name)};
  return crypto.subtle.decrypt(how, key, data.subarray(12));
}
const json = async (key, name) => JSON.parse(new TextDecoder().decode(await decrypt(key, name)));

async function contentKey(typed) {
  const key = await aes(await sha256("keepsake:" + typed.toUpperCase().replace(/[^A-Z0-9]/g, "")));
  const locks = [...document.querySelectorAll("[data-part^=lock-]")].map(lock => lock.dataset.part);
  for (const lock of locks) try { return await aes(await decrypt(key, lock)); } catch {}
  const check = new Uint8Array(await sha256([...locks, "operator"].map(part).join("")));
  if (String.fromCharCode(...check) !== atob(part("check"))) throw new Error("damaged");
}

async function letter(key, capsule) {
  const sheet = Object.assign(document.createElement("template"), {innerHTML: capsule.html}), urls = {};
  for (const {name, type, part} of capsule.files)
    try { urls[name] = URL.createObjectURL(new Blob([await decrypt(key, part)], {type})); }
    catch { damaged(); }
  for (const element of sheet.content.querySelectorAll("[src], [download]")) {
    const attribute = element.matches("a") ? "href" : "src", name = element.getAttribute(attribute);
    if (!urls[name]) { element.remove(); continue; }
    element[attribute] = urls[name];
    if (attribute === "href") element.download = element.textContent = name.split("/").pop();
  }
  return sheet.content;
}

async function show(key) {
  const index = await json(key, "index"), waiting = [];
  let year;
  for (let number = 1; number <= index.capsules; number++) {
    const capsule = await json(key, `capsule-${number}`).catch(damaged);
    if (!capsule) continue;
    if (Date.parse(capsule.opens_at) > Date.now()) { waiting.push(capsule); continue; }
    if (capsule.year !== year) $("letters").insertAdjacentHTML(
      "beforeend", `<section class="chapter"><header><h2>${year = capsule.year}</h2></header></section>`);
    $("letters").lastChild.append(await letter(key, capsule));
  }
  waiting.sort((one, other) => one.opens_at.localeCompare(other.opens_at));
  $("rows").innerHTML = waiting.map(capsule => capsule.row).join("");
  $("sealed").hidden = !waiting.length;
  $("lock").innerHTML = index.dedication;
  document.body.className = "unlocked";
}

$("form").onsubmit = async event => {
  event.preventDefault();
  $("unlock").disabled = $("wrong").hidden = true;
  await loaded;
  try {
    const key = await contentKey($("key").value);
    if (key) return await show(key);
    $("wrong").hidden = false;
  } catch { damaged(); }
  $("unlock").disabled = false;
};
if (window.crypto?.subtle) { $("elsewhere").hidden = true; $("fields").disabled = false; $("key").focus(); }
"""
