-- Works in Neovim as a person would, and prints what it sees. The manual's lines have been loaded before.

local function say(...)
  io.stdout:write(table.concat({ ... }, " "), "\n")
  io.stdout:flush()
end

---@param what string
---@param condition fun(): any
local function await(what, condition)
  assert(vim.wait(30000, condition, 5), "gave up waiting for " .. what)
end

---@param text string
local function go_to(text)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search("\\V" .. text, "c") > 0, "the buffer has no " .. text)
end

---@param keys string
local function press(keys)
  vim.api.nvim_feedkeys(vim.keycode(keys), "mx", false)
end

local function place()
  return vim.fn.expand("%:t") .. ":" .. vim.trim(vim.api.nvim_get_current_line())
end

---@param ask fun(options: table)
local function listed(ask)
  local items
  ask({ on_list = function(list) items = list.items end })
  await("a list", function() return items end)
  return table.concat(vim.tbl_map(function(item) return vim.fs.basename(item.filename) .. ":" .. item.lnum end, items), " ")
end

local exit_code
vim.lsp.config("*", { on_exit = function(code) exit_code = code end })
vim.cmd.edit("parts/database.yaml")
await("a problem", function() return #vim.diagnostic.get(0) > 0 end)
local problem = vim.diagnostic.get(0)[1]
say("problem:", problem.code, vim.api.nvim_buf_get_text(0, problem.lnum, problem.col, problem.end_lnum, problem.end_col, {})[1])

go_to("prot")
vim.lsp.buf.code_action({ apply = true, filter = function(action) return vim.startswith(action.title, "Change") end })
await("the fix", function() return #vim.diagnostic.get(0) == 0 end)
say("fixed:", place())

go_to("Compute")
press("ciwComp<Esc>")
await("a typed problem", function() return #vim.diagnostic.get(0) > 0 end)
local line = vim.api.nvim_get_current_line()
local cursor = { line = vim.fn.line(".") - 1, character = vim.str_utfindex(line, "utf-16") }
local client = vim.lsp.get_clients()[1]
local offered = client:request_sync("textDocument/completion", { textDocument = { uri = vim.uri_from_bufnr(0) }, position = cursor }, 30000)
local completion = vim.iter(offered.result.items):find(function(item) return item.label == "cloudify.nodes.Compute" end)
vim.lsp.util.apply_text_edits({ completion.textEdit }, vim.api.nvim_get_current_buf(), "utf-16")
await("the completion", function() return #vim.diagnostic.get(0) == 0 end)
say("completed:", place())

go_to("db:")
press("K")
await("the help", function() return vim.b.lsp_floating_preview end)
say("hover:", vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(vim.b.lsp_floating_preview), 0, 1, true)[1])
say("references:", listed(function(options) vim.lsp.buf.references(nil, options) end))
say("symbols:", listed(vim.lsp.buf.document_symbol))
say("workspace:", listed(function(options) vim.lsp.buf.workspace_symbol("app", options) end))

vim.ui.input = function(prompt, answer) answer(prompt.default .. "2") end
vim.lsp.buf.rename()
await("the rename", function() return place():find("db2") end)
vim.cmd("silent wall")
vim.cmd.edit("blueprint.yaml")
await("the second buffer", function() return #vim.lsp.get_clients({ bufnr = 0 }) > 0 end)
go_to("db2")
say("renamed:", place())
vim.lsp.buf.definition()
await("the definition", function() return vim.fn.expand("%:t") == "database.yaml" end)
say("definition:", place())

if vim.env.HAS_COMPOSER then
  local address
  vim.ui.open = function(url)
    address = url
    return vim.system({ "true" })
  end
  vim.cmd.Composer()
  await("the composer", function() return address end)
  say("composer:", (address:gsub(":%d+/", ":PORT/"):gsub("%.[%w_-]+$", "")))
end

client:stop()
await("the exit", function() return exit_code end)
say("exit:", exit_code)
